// The numbering of faces, edges and vertices that Java and users see.
#pragma once

#include <NCollection_IndexedDataMap.hxx>
#include <NCollection_IndexedMap.hxx>
#include <NCollection_List.hxx>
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

// The distinct parts of one type, by their index.
inline std::vector<TopoDS_Shape> listOf(const TopoDS_Shape& shape, TopAbs_ShapeEnum type) {
  const Elements elements = elementsOf(shape, type);
  std::vector<TopoDS_Shape> list;
  for (int i = 1; i <= elements.Extent(); i++) list.push_back(elements(i));
  return list;
}

using ShapeList = NCollection_List<TopoDS_Shape>;
using Owners = NCollection_IndexedDataMap<TopoDS_Shape, ShapeList, TopTools_ShapeMapHasher>;

// For each part, the distinct larger parts that it belongs to.
inline Owners ownersOf(const TopoDS_Shape& shape, TopAbs_ShapeEnum part, TopAbs_ShapeEnum owner) {
  Owners owners;
  TopExp::MapShapesAndUniqueAncestors(shape, part, owner, owners);
  return owners;
}

inline ShapeList linked(const std::vector<TopoDS_Shape>& shapes) {
  ShapeList list;
  for (const TopoDS_Shape& shape : shapes) list.Append(shape);
  return list;
}

std::vector<TopoDS_Shape> elementsAt(JNIEnv* env, const TopoDS_Shape& shape, TopAbs_ShapeEnum type,
                                     jintArray indices);

// The one shape, or a compound of several.
TopoDS_Shape gathered(const std::vector<TopoDS_Shape>& shapes);

}  // namespace bridge
