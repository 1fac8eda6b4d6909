// The curves that bound a face, in the parameters of its surface.
#pragma once

#include <TopoDS_Face.hxx>
#include <vector>

namespace bridge {

// Gives each edge a curve on the surfaces of its faces, unless it runs through a pole there.
void drawOutlines(const std::vector<TopoDS_Face>& faces, double precision);

// Whether those curves close up, into one outer loop and holes.
bool hasClosedOutline(const TopoDS_Face& face);

}  // namespace bridge
