// Volume and area, with their centres and inertia.
#pragma once

#include <GProp_GProps.hxx>
#include <TopoDS_Shape.hxx>

namespace bridge {

// Of the solids in a shape. Loose faces beside them enclose nothing.
GProp_GProps volumeMomentsOf(const TopoDS_Shape& shape);

GProp_GProps areaMomentsOf(const TopoDS_Shape& shape);

}  // namespace bridge
