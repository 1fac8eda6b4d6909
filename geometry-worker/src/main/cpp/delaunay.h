// Constrained Delaunay triangles of a region in the plane.
#pragma once

#include <array>
#include <gp_XY.hxx>
#include <vector>

namespace bridge {

// Fills what lies to the left of closed loops, with triangles whose corners are the loops' points.
// Each loop ends before an index in `ends`. There are none if the loops cross, touch or disagree.
std::vector<std::array<int, 3>> filled(const std::vector<gp_XY>& points,
                                       const std::vector<int>& ends);

}  // namespace bridge
