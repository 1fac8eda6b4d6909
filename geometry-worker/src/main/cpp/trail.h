// Follows faces, edges and vertices through OCCT's algorithms, while Java has a Trail open.
#pragma once

#include <functional>

#include "topology.h"

namespace bridge {

// Whether this thread has a trail open. Without one, no algorithm need keep its history.
bool trailing();

// Moves the trail on by one step. An element for which `became` gives nothing stays as it is.
void advanceTrail(const std::function<ShapeList(const TopoDS_Shape&)>& became);

template <class Algorithm>
void follow(Algorithm& algorithm) {
  advanceTrail([&](const TopoDS_Shape& element) { return algorithm.Modified(element); });
}

}  // namespace bridge
