// The numbering of faces, edges and vertices that Java and users see.
#pragma once

#include <NCollection_IndexedMap.hxx>
#include <TopExp.hxx>
#include <TopTools_ShapeMapHasher.hxx>
#include <array>

#include "bridge.h"

namespace bridge {

// OCCT counts these from 1, and Java from 0.
using Elements = NCollection_IndexedMap<TopoDS_Shape, TopTools_ShapeMapHasher>;

// In the order of ElementKind.
inline constexpr std::array kElementTypes{TopAbs_FACE, TopAbs_EDGE, TopAbs_VERTEX};

inline Elements elementsOf(const TopoDS_Shape& shape, TopAbs_ShapeEnum type) {
  Elements elements;
  TopExp::MapShapes(shape, type, elements);
  return elements;
}

}  // namespace bridge
