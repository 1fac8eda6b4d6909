// OCCT's check of a shape, without the work that an earlier check has done.
#pragma once

#include "topology.h"

namespace bridge {

// Whether a shape is valid, given that all its faces but these are.
bool isSound(const TopoDS_Shape& shape, const std::vector<TopoDS_Shape>& doubtfulFaces);

}  // namespace bridge
