// The faces of one solid or shell as STEP's, on shared edges and vertices.
#pragma once

#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <TopoDS_Vertex.hxx>
#include <TopoDS_Wire.hxx>
#include <optional>
#include <unordered_map>

#include "step_geometry.h"
#include "topology.h"

namespace bridge {

// Whether a face goes round both poles of its surface, and is not simply all of it.
bool isNotchedGlobe(const TopoDS_Face& face);

// The ways to bound such a face, in the order of Java's StepShape.Globes.
enum class Globes { kInFull, kWithoutCurvesOnSurface, kWithoutSeams, kInHalves };

class StepFaces {
 public:
  // Writes the surfaces, and the curves on them, which edges refer to.
  StepFaces(Entities& out, const TopoDS_Shape& body, Globes globes);

  // One of the body's faces. What has no form in STEP throws, and is never left out.
  Ref write(const TopoDS_Face& face);

 private:
  template <class Value>
  using ByShape =
      std::unordered_map<TopoDS_Shape, Value, TopTools_ShapeMapHasher, TopTools_ShapeMapHasher>;

  struct Edge {
    Ref entity;
    std::vector<Ref> onSurfaces;
    // The surface of the latest of those. A seam has both on one.
    int drawnOn = 0;
    bool seam = false;
  };

  void writeCurvesOn(const TopoDS_Face& face, const StepSurface& surface);
  std::optional<Ref> writeLoop(const TopoDS_Wire& wire, const TopoDS_Face& face);
  Ref writeEdge(const TopoDS_Edge& edge);
  Ref writeVertex(const TopoDS_Vertex& vertex);

  Entities& out_;
  Globes globes_;
  ByShape<std::pair<TopoDS_Face, StepSurface>> surfaces_;
  ByShape<Edge> edges_;
  ByShape<Ref> vertices_;
  std::optional<Ref> parameterSpace_;
};

}  // namespace bridge
