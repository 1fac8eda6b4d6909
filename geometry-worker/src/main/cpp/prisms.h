// Solids that are a flat face pushed along its normal, for which much can be done in the plane.
#pragma once

#include <BOPAlgo_Operation.hxx>
#include <TopoDS_Face.hxx>
#include <gp_Dir.hxx>
#include <optional>

#include "topology.h"

namespace bridge {

// Radians within which a face counts as square or parallel to an axis.
inline constexpr double kAligned = 1e-10;

// Millimetres within which a prism's end lies on a face.
inline constexpr double kFlush = 1e-9;

struct Prism {
  gp_Dir axis;
  // The cap at `from`, which looks against the axis.
  TopoDS_Face bottom;
  double from, to;
};

// A face pushed along a vector.
TopoDS_Shape extruded(const TopoDS_Shape& face, const gp_Vec& by);

// The same, if the cap is one valid face whose wires do not touch. The prism is then valid too.
std::optional<TopoDS_Shape> soundPrism(const TopoDS_Shape& cap, const gp_Vec& by);

// Every way in which a solid is a prism. A box has three.
std::vector<Prism> prismsOf(const TopoDS_Shape& solid);

// The outward normal of a flat face.
std::optional<gp_Dir> normalOf(const TopoDS_Shape& face);

// How far along an axis a face that is square to it lies.
double levelOf(const TopoDS_Shape& face, const gp_Dir& axis);

bool runsAlong(const TopoDS_Shape& face, const gp_Dir& axis);

// Takes the axis to Z.
gp_Trsf upright(const gp_Dir& axis);

// Cuts, or unites, those of the tools that are prisms and plainly meet nothing but the inside of
// flat faces square to them: holes, pockets, lettering and bosses. No intersection has to be
// computed for these. The others are left in `tools`.
TopoDS_Shape stamped(const TopoDS_Shape& base, std::vector<TopoDS_Shape>& tools, bool cut);

// The same union, started from the largest of the solids, if all the others then stamp on to it.
std::optional<TopoDS_Shape> stampedOnLargest(std::vector<TopoDS_Shape> solids);

// A boolean of a prism with others that run its whole length, if the result is one sound prism.
std::optional<TopoDS_Shape> combinedInPlane(BOPAlgo_Operation operation, const TopoDS_Shape& base,
                                            const std::vector<TopoDS_Shape>& tools);

}  // namespace bridge
