#pragma once

#include <Quantity_ColorRGBA.hxx>
#include <TDocStd_Document.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <optional>

#include "bridge.h"

namespace bridge {

// An XCAF document in millimetres: what OCCT's readers fill and its writers take.
struct Document : Owned {
  occ::handle<TDocStd_Document> xcaf;
  occ::handle<XCAFDoc_ShapeTool> shapes;
  occ::handle<XCAFDoc_ColorTool> colors;
  // What Java has added, by the number that it was given.
  std::vector<TDF_Label> products;
  // The precision of a file whose shapes its reader has left unhealed.
  std::optional<double> unhealedWithin;
};

}  // namespace bridge
