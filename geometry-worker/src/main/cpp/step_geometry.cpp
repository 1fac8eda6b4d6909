#include "step_geometry.h"

#include <Geom2dAdaptor_Curve.hxx>
#include <Geom2dConvert.hxx>
#include <Geom2dConvert_ApproxCurve.hxx>
#include <Geom2d_BSplineCurve.hxx>
#include <Geom2d_BezierCurve.hxx>
#include <GeomAdaptor_Curve.hxx>
#include <GeomAdaptor_Surface.hxx>
#include <GeomConvert.hxx>
#include <GeomConvert_ApproxCurve.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_BSplineSurface.hxx>
#include <Geom_BezierCurve.hxx>
#include <Geom_BezierSurface.hxx>
#include <Geom_Circle.hxx>
#include <Geom_OffsetSurface.hxx>
#include <Geom_RectangularTrimmedSurface.hxx>
#include <Geom_SweptSurface.hxx>
#include <algorithm>

namespace bridge {
namespace {

// How near, in millimetres or in a surface's parameters, a B-spline keeps to a curve that STEP
// lacks, and how many spans and what degree it may use for that.
constexpr double kNear = 1e-8;
constexpr int kMostSpans = 1000;
constexpr int kHighestDegree = 9;

template <class Item>
std::vector<Item> listed(const NCollection_Array1<Item>& array) {
  return {array.begin(), array.end()};
}

template <class Spline>
occ::handle<Spline> copyOf(const occ::handle<Spline>& spline) {
  return occ::down_cast<Spline>(spline->Copy());
}

// Unlike a conversion, this keeps the parameters, which an edge's curves must share.
template <class Approximation, class Adaptor>
auto approximated(const Adaptor& curve) {
  const Approximation near(curve.ShallowCopy(), kNear, GeomAbs_C1, kMostSpans, kHighestDegree);
  if (!near.HasResult()) throw std::runtime_error("a curve has no form in STEP");
  return near.Curve();
}

// STEP has no periodic B-spline.
template <class Spline>
occ::handle<Spline> unrolled(const occ::handle<Spline>& spline, double first, double last) {
  if (!spline->IsPeriodic()) return spline;
  const occ::handle<Spline> piece = copyOf(spline);
  piece->Segment(first, std::min(last, first + spline->Period()));
  return piece;
}

Ref writePoint(Entities& out, const gp_XY& point) {
  return out.add("CARTESIAN_POINT('',(", point.X(), ",", point.Y(), "))");
}

Ref writeDirection(Entities& out, const gp_Dir& way) {
  return out.add("DIRECTION('',(", way.X(), ",", way.Y(), ",", way.Z(), "))");
}

Ref writeVector(Entities& out, const gp_Dir& way) {
  return out.add("VECTOR('',", writeDirection(out, way), ",1.)");
}

Ref writeAxes(Entities& out, const gp_Pnt& origin, const gp_Dir& z, const gp_Dir& x) {
  const Ref place = bridge::writePoint(out, origin), axis = writeDirection(out, z);
  return out.add("AXIS2_PLACEMENT_3D('',", place, ",", axis, ",", writeDirection(out, x), ")");
}

Ref writeAxes(Entities& out, const gp_Ax2& axes) {
  return writeAxes(out, axes.Location(), axes.Direction(), axes.XDirection());
}

template <class Spline, class WritePole>
Ref writeSpline(Entities& out, const Spline& spline, WritePole writePole) {
  std::vector<Ref> poles;
  for (const auto& pole : spline.Poles()) poles.push_back(writePole(pole));
  const auto repeats = listed(spline.Multiplicities());
  const auto knots = listed(spline.Knots());
  if (!spline.IsRational()) {
    return out.add("B_SPLINE_CURVE_WITH_KNOTS('',", spline.Degree(), ",", poles, ",.UNSPECIFIED.,",
                   spline.IsClosed(), ",.F.,\n", repeats, ",", knots, ",.UNSPECIFIED.)");
  }
  return out.add(
      "(BOUNDED_CURVE() B_SPLINE_CURVE(", spline.Degree(), ",", poles, ",.UNSPECIFIED.,",
      spline.IsClosed(), ",.F.)\nB_SPLINE_CURVE_WITH_KNOTS(", repeats, ",", knots,
      ",.UNSPECIFIED.)\nCURVE() GEOMETRIC_REPRESENTATION_ITEM() RATIONAL_B_SPLINE_CURVE(",
      listed(*spline.Weights()), ") REPRESENTATION_ITEM(''))");
}

Ref writeSpline(Entities& out, const occ::handle<Geom_BSplineCurve>& spline) {
  return writeSpline(out, *spline, [&](const gp_Pnt& p) { return bridge::writePoint(out, p); });
}

occ::handle<Geom2d_BSplineCurve> splineOf(const Geom2dAdaptor_Curve& curve) {
  switch (curve.GetType()) {
    case GeomAbs_BSplineCurve:
      return unrolled(curve.BSpline(), curve.FirstParameter(), curve.LastParameter());
    case GeomAbs_BezierCurve:
      return Geom2dConvert::CurveToBSplineCurve(curve.Bezier());
    default:
      return approximated<Geom2dConvert_ApproxCurve>(curve);
  }
}

Ref writeSpline(Entities& out, occ::handle<Geom_BSplineSurface> spline) {
  if (spline->IsUPeriodic() || spline->IsVPeriodic()) {
    spline = copyOf(spline);
    spline->SetUNotPeriodic();
    spline->SetVNotPeriodic();
  }
  std::vector<std::vector<Ref>> poles(spline->NbUPoles());
  std::vector<std::vector<double>> weights(spline->NbUPoles());
  for (int u = 1; u <= spline->NbUPoles(); u++) {
    for (int v = 1; v <= spline->NbVPoles(); v++) {
      poles[u - 1].push_back(bridge::writePoint(out, spline->Pole(u, v)));
      weights[u - 1].push_back(spline->Weight(u, v));
    }
  }
  const auto write = [&](const char* opening, const char* between, const auto&... closing) {
    return out.add(opening, spline->UDegree(), ",", spline->VDegree(), ",", poles,
                   ",.UNSPECIFIED.,", spline->IsUClosed(), ",", spline->IsVClosed(), between,
                   listed(spline->UMultiplicities()), ",", listed(spline->VMultiplicities()), ",",
                   listed(spline->UKnots()), ",", listed(spline->VKnots()), ",.UNSPECIFIED.)",
                   closing...);
  };
  if (!spline->IsURational() && !spline->IsVRational()) {
    return write("B_SPLINE_SURFACE_WITH_KNOTS('',", ",.F.,\n");
  }
  return write("(BOUNDED_SURFACE() B_SPLINE_SURFACE(", ",.F.)\nB_SPLINE_SURFACE_WITH_KNOTS(",
               "\nGEOMETRIC_REPRESENTATION_ITEM() RATIONAL_B_SPLINE_SURFACE(", weights,
               ") REPRESENTATION_ITEM('') SURFACE())");
}

// A surface whose first parameter is an angle about its axis. With `way` -1 the axis is reversed.
template <class... Sizes>
StepSurface writeRound(Entities& out, const char* kind, const gp_Ax3& axes, double way,
                       const Sizes&... sizes) {
  const gp_Dir z(axes.Direction().XYZ() * way);
  const Ref entity =
      out.add(kind, "('',", writeAxes(out, axes.Location(), z, axes.XDirection()), sizes..., ")");
  const bool rightHanded = axes.Direct() == (way > 0);
  return {entity, {rightHanded ? 1.0 : -1.0, way}, {rightHanded ? 0 : 2 * M_PI, 0}};
}

Ref writeRevolution(Entities& out, Ref profile, const gp_Ax1& axis) {
  const Ref place = bridge::writePoint(out, axis.Location());
  return out.add(
      "SURFACE_OF_REVOLUTION('',", profile, ",",
      out.add("AXIS1_PLACEMENT('',", place, ",", writeDirection(out, axis.Direction()), ")"), ")");
}

// STEP measures a cone's second parameter along its axis, where OCCT goes along its side.
StepSurface writeCone(Entities& out, const gp_Cone& cone) {
  const double angle = std::abs(cone.SemiAngle());
  StepSurface written =
      writeRound(out, "CONICAL_SURFACE", cone.Position(), cone.SemiAngle() < 0 ? -1 : 1, ",",
                 cone.RefRadius(), ",", angle);
  written.stretch.SetY(written.stretch.Y() * std::cos(angle));
  return written;
}

// STEP's torus has a hole. Of one that crosses its axis, the arc that is used is swept round.
StepSurface writeTorus(Entities& out, const gp_Torus& torus, double firstV, double lastV) {
  const gp_Ax3& axes = torus.Position();
  const double major = torus.MajorRadius(), minor = torus.MinorRadius();
  if (major >= minor) return writeRound(out, "TOROIDAL_SURFACE", axes, 1, ",", major, ",", minor);
  const gp_Dir x = axes.XDirection();
  const gp_Ax2 section(axes.Location().XYZ() + x.XYZ() * major, x ^ axes.Direction(), x);
  const GeomAdaptor_Curve arc(new Geom_Circle(section, minor), firstV, lastV);
  return {writeRevolution(out, writeSpline(out, approximated<GeomConvert_ApproxCurve>(arc)),
                          {axes.Location(), x ^ axes.YDirection()})};
}

StepSurface writeOffset(Entities& out, const Geom_OffsetSurface& offset, double firstV,
                        double lastV) {
  if (const auto plainer = offset.Surface()) return writeSurface(out, plainer, firstV, lastV);
  StepSurface written = writeSurface(out, offset.BasisSurface(), firstV, lastV);
  written.entity = out.add("OFFSET_SURFACE('',", written.entity, ",",
                           written.turnedOver() ? -offset.Offset() : offset.Offset(), ",.F.)");
  return written;
}

Ref writeProfile(Entities& out, const occ::handle<Geom_Surface>& swept) {
  const occ::handle<Geom_Curve> curve = occ::down_cast<Geom_SweptSurface>(swept)->BasisCurve();
  return writeCurve(out, curve, curve->FirstParameter(), curve->LastParameter());
}

}  // namespace

Ref writePoint(Entities& out, const gp_Pnt& point) {
  return out.add("CARTESIAN_POINT('',(", point.X(), ",", point.Y(), ",", point.Z(), "))");
}

Ref writeCurve(Entities& out, const occ::handle<Geom_Curve>& given, double first, double last) {
  const GeomAdaptor_Curve curve(given, first, last);
  switch (curve.GetType()) {
    case GeomAbs_Line: {
      const Ref place = writePoint(out, curve.Line().Location());
      return out.add("LINE('',", place, ",", writeVector(out, curve.Line().Direction()), ")");
    }
    case GeomAbs_Circle:
      return out.add("CIRCLE('',", writeAxes(out, curve.Circle().Position()), ",",
                     curve.Circle().Radius(), ")");
    case GeomAbs_Ellipse:
      return out.add("ELLIPSE('',", writeAxes(out, curve.Ellipse().Position()), ",",
                     curve.Ellipse().MajorRadius(), ",", curve.Ellipse().MinorRadius(), ")");
    case GeomAbs_Hyperbola:
      return out.add("HYPERBOLA('',", writeAxes(out, curve.Hyperbola().Position()), ",",
                     curve.Hyperbola().MajorRadius(), ",", curve.Hyperbola().MinorRadius(), ")");
    case GeomAbs_Parabola:
      return out.add("PARABOLA('',", writeAxes(out, curve.Parabola().Position()), ",",
                     curve.Parabola().Focal(), ")");
    case GeomAbs_BSplineCurve:
      return writeSpline(out, unrolled(curve.BSpline(), first, last));
    case GeomAbs_BezierCurve:
      return writeSpline(out, GeomConvert::CurveToBSplineCurve(curve.Bezier()));
    default:
      return writeSpline(out, approximated<GeomConvert_ApproxCurve>(curve));
  }
}

Ref writeCurveOn(Entities& out, const StepSurface& surface, const occ::handle<Geom2d_Curve>& given,
                 double first, double last) {
  const Geom2dAdaptor_Curve curve(given, first, last);
  if (curve.GetType() != GeomAbs_Line) {
    return writeSpline(out, *splineOf(curve), [&](const gp_Pnt2d& pole) {
      return writePoint(out, surface.place(pole.XY()));
    });
  }
  const gp_XY step = curve.Line().Direction().XY().Multiplied(surface.stretch);
  const Ref place = writePoint(out, surface.place(curve.Line().Location().XY()));
  const Ref way = out.add("DIRECTION('',(", step.X(), ",", step.Y(), "))");
  return out.add("LINE('',", place, ",", out.add("VECTOR('',", way, ",", step.Modulus(), ")"), ")");
}

StepSurface writeSurface(Entities& out, const occ::handle<Geom_Surface>& given, double firstV,
                         double lastV) {
  if (const auto trimmed = occ::down_cast<Geom_RectangularTrimmedSurface>(given)) {
    return writeSurface(out, trimmed->BasisSurface(), firstV, lastV);
  }
  const GeomAdaptor_Surface surface(given);
  switch (surface.GetType()) {
    case GeomAbs_Plane: {
      const gp_Ax3 axes = surface.Plane().Position();
      const gp_Dir normal = axes.Direct() ? axes.Direction() : -axes.Direction();
      return {
          out.add("PLANE('',", writeAxes(out, axes.Location(), normal, axes.XDirection()), ")")};
    }
    case GeomAbs_Cylinder:
      return writeRound(out, "CYLINDRICAL_SURFACE", surface.Cylinder().Position(), 1, ",",
                        surface.Cylinder().Radius());
    case GeomAbs_Sphere:
      return writeRound(out, "SPHERICAL_SURFACE", surface.Sphere().Position(), 1, ",",
                        surface.Sphere().Radius());
    case GeomAbs_Cone:
      return writeCone(out, surface.Cone());
    case GeomAbs_Torus:
      return writeTorus(out, surface.Torus(), firstV, lastV);
    case GeomAbs_BezierSurface:
      return {writeSpline(out, GeomConvert::SurfaceToBSplineSurface(surface.Bezier()))};
    case GeomAbs_BSplineSurface:
      return {writeSpline(out, surface.BSpline())};
    case GeomAbs_SurfaceOfRevolution:
      return {writeRevolution(out, writeProfile(out, given), surface.AxeOfRevolution())};
    case GeomAbs_SurfaceOfExtrusion: {
      const Ref profile = writeProfile(out, given);
      return {out.add("SURFACE_OF_LINEAR_EXTRUSION('',", profile, ",",
                      writeVector(out, surface.Direction()), ")")};
    }
    case GeomAbs_OffsetSurface:
      return writeOffset(out, *occ::down_cast<Geom_OffsetSurface>(given), firstV, lastV);
    default:
      throw std::runtime_error("a surface has no form in STEP");
  }
}

}  // namespace bridge
