// Profiles: faces on the XY plane that look along +Z.
#pragma once

#include <TopoDS_Face.hxx>
#include <TopoDS_Wire.hxx>

#include "topology.h"

namespace bridge {

// The wire of an Outline's numbers.
TopoDS_Wire wireOf(const std::vector<double>& outline);

// The regions within closed wires. A wire inside another is a hole, and one inside that an island.
std::vector<TopoDS_Shape> regionsOf(const std::vector<TopoDS_Shape>& wires);

// One profile of faces that may overlap.
TopoDS_Shape mergedRegions(const std::vector<TopoDS_Shape>& faces);

// With those of the vertices that are corners rounded or bevelled.
TopoDS_Shape blendedCorners(const TopoDS_Shape& profile, const std::vector<TopoDS_Shape>& vertices,
                            double size, bool round);

// A face's wires, with the outer one first.
std::vector<TopoDS_Wire> wiresOf(const TopoDS_Shape& face);

}  // namespace bridge
