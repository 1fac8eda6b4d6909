// Booleans, for the features of the bridge that are made of them.
#pragma once

#include <BOPAlgo_Operation.hxx>

#include "bridge.h"

namespace bridge {

// Whether a boolean is a step from the inputs to the result, or only makes a tool on the side.
enum class Step { kFollowed, kAside };

TopoDS_Shape combined(BOPAlgo_Operation operation, const TopoDS_Shape& base,
                      const std::vector<TopoDS_Shape>& tools, Step step = Step::kFollowed);

// With neighbouring faces on one surface merged, and edges on one curve.
TopoDS_Shape unified(const TopoDS_Shape& shape);

double volumeOf(const TopoDS_Shape& shape);

}  // namespace bridge
