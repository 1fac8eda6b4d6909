// The parts of editing a solid by its faces.
#pragma once

#include <gp_Ax1.hxx>
#include <optional>

#include "topology.h"

namespace bridge {

using Shapes = std::vector<TopoDS_Shape>;

// A point within a face, and the face's outward normal there.
gp_Ax1 probe(const TopoDS_Shape& face);

// How much of a round hole or boss one of its walls stands for.
enum class Extent {
  // Its chamfers, fillets and floor, which mean nothing without it.
  kStep,
  // Its counterbores, nut traps and pilot holes too.
  kWhole
};

// The faces, and the rest of each round hole or boss of which they hold a wall.
Shapes withRoundFeatures(const TopoDS_Shape& solid, const Shapes& faces, Extent extent);

// The faces, and those that touch them and slope against a direction: their fillets and chamfers.
Shapes withRims(const TopoDS_Shape& solid, const Shapes& faces, const gp_Vec& by);

// Moves faces by redrawing the faces around them, which is exact and needs no intersections. There
// is no result if one of those does not run along the way, or if the faces meet something.
std::optional<TopoDS_Shape> slid(const TopoDS_Shape& solid, const Shapes& faces, const gp_Vec& by);

}  // namespace bridge
