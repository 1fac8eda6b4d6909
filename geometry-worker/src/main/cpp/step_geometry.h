// OCCT's curves and surfaces as those of ISO 10303-42, in millimetres and radians.
#pragma once

#include <Geom2d_Curve.hxx>
#include <Geom_Curve.hxx>
#include <Geom_Surface.hxx>
#include <gp_Pnt.hxx>
#include <gp_XY.hxx>

#include "step_entities.h"

namespace bridge {

// STEP has no left-handed surface and no cone that narrows along its axis, so it can need other
// parameters than OCCT's: these times `stretch`, plus `shift`.
struct StepSurface {
  Ref entity;
  gp_XY stretch{1, 1};
  gp_XY shift{0, 0};

  bool turnedOver() const { return stretch.X() * stretch.Y() < 0; }
  gp_XY place(const gp_XY& own) const { return own.Multiplied(stretch) + shift; }
};

Ref writePoint(Entities& out, const gp_Pnt& point);

// The curve has at least that range.
Ref writeCurve(Entities& out, const occ::handle<Geom_Curve>& curve, double first, double last);

Ref writeCurveOn(Entities& out, const StepSurface& surface, const occ::handle<Geom2d_Curve>& curve,
                 double first, double last);

// The surface has at least that range of its second parameter.
StepSurface writeSurface(Entities& out, const occ::handle<Geom_Surface>& surface, double firstV,
                         double lastV);

}  // namespace bridge
