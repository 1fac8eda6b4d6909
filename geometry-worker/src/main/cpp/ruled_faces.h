// Planes, cylinders and cones need no points but those on their edges, and are most of any part.
#pragma once

#include <IMeshTools_Parameters.hxx>
#include <TopoDS_Shape.hxx>

namespace bridge {

// OCCT's mesher, with a quicker way for those faces. Any that it does not suit go OCCT's way.
void mesh(const TopoDS_Shape& shape, const IMeshTools_Parameters& parameters);

}  // namespace bridge
