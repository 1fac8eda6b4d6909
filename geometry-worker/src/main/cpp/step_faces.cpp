#include "step_faces.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRepLib.hxx>
#include <BRepLib_MakeFace.hxx>
#include <BRepTools.hxx>
#include <BRepTools_WireExplorer.hxx>
#include <BRep_Tool.hxx>
#include <GeomAdaptor_Curve.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <algorithm>
#include <deque>

namespace bridge {
namespace {

GeomAbs_SurfaceType typeOf(const TopoDS_Face& face) {
  return BRepAdaptor_Surface(face, false).GetType();
}

bool isBoundary(const TopoDS_Shape& part) {
  return part.Orientation() == TopAbs_FORWARD || part.Orientation() == TopAbs_REVERSED;
}

// Whether a reader finds exactly where the face's edges run on its surface, without being told.
bool isPlain(const TopoDS_Face& face) {
  const GeomAbs_SurfaceType surface = typeOf(face);
  if (surface == GeomAbs_Plane) return true;
  if (surface != GeomAbs_Cylinder && surface != GeomAbs_Cone && surface != GeomAbs_Torus)
    return false;
  for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
    double first, last;
    const auto curve = BRep_Tool::Curve(TopoDS::Edge(it.Current()), first, last);
    if (curve.IsNull() || GeomAdaptor_Curve(curve).GetType() > GeomAbs_Circle) return false;
  }
  return true;
}

// In OCCT a face without edges is the whole of its surface. In STEP it needs them.
TopoDS_Face bounded(const TopoDS_Face& face) {
  if (TopExp_Explorer(face, TopAbs_EDGE).More()) return face;
  return BRepLib_MakeFace(BRep_Tool::Surface(face), Precision::Confusion()).Face();
}

// The edges of a wire, each after the one that it goes on from.
std::vector<TopoDS_Edge> inOrder(const TopoDS_Wire& wire, const TopoDS_Face& face) {
  std::vector<TopoDS_Edge> stored;
  for (TopoDS_Iterator it(wire); it.More(); it.Next()) {
    if (isBoundary(it.Value())) stored.push_back(TopoDS::Edge(it.Value()));
  }
  if (stored.size() < 3) return stored;
  // Vertices alone tell the way, unless the wire passes one twice.
  const bool passesOnce = elementsOf(wire, TopAbs_VERTEX).Extent() == std::ssize(stored);
  std::vector<TopoDS_Edge> walked;
  for (BRepTools_WireExplorer it(wire, passesOnce ? TopoDS_Face() : face); it.More(); it.Next()) {
    if (isBoundary(it.Current())) walked.push_back(it.Current());
  }
  return walked.size() == stored.size() ? walked : stored;
}

// Leaves out the seams that go to a pole and straight back.
std::vector<TopoDS_Edge> withoutSpurs(const std::vector<TopoDS_Edge>& edges) {
  std::deque<TopoDS_Edge> kept;
  for (const TopoDS_Edge& edge : edges) {
    !kept.empty() && kept.back().IsSame(edge) ? kept.pop_back() : kept.push_back(edge);
  }
  while (kept.size() > 1 && kept.front().IsSame(kept.back())) kept.pop_front(), kept.pop_back();
  return {kept.begin(), kept.end()};
}

}  // namespace

bool isNotchedGlobe(const TopoDS_Face& face) {
  int poles = 0, others = 0;
  for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
    poles += BRep_Tool::Degenerated(TopoDS::Edge(it.Current()));
  }
  for (TopExp_Explorer it(face, TopAbs_EDGE); poles > 1 && it.More(); it.Next()) {
    others += !BRep_Tool::IsClosed(TopoDS::Edge(it.Current()), face);
  }
  return others > poles;
}

StepFaces::StepFaces(Entities& out, const TopoDS_Shape& body, Globes globes)
    : out_(out), globes_(globes) {
  for (const TopoDS_Shape& given : listOf(body, TopAbs_FACE)) {
    const TopoDS_Face face = bounded(TopoDS::Face(given.Oriented(TopAbs_FORWARD)));
    double firstU, lastU, firstV = 0, lastV = 0;
    if (const auto type = typeOf(face); type == GeomAbs_Torus || type == GeomAbs_OffsetSurface) {
      BRepTools::UVBounds(face, firstU, lastU, firstV, lastV);
    }
    const StepSurface surface = writeSurface(out, BRep_Tool::Surface(face), firstV, lastV);
    surfaces_.try_emplace(given, face, surface);
    const bool bare = globes == Globes::kWithoutCurvesOnSurface || globes == Globes::kWithoutSeams;
    // Curves on surfaces would be over half of the file.
    if (!isPlain(face) && !(bare && isNotchedGlobe(face))) {
      writeCurvesOn(face, surface);
    }
  }
}

Ref StepFaces::write(const TopoDS_Face& given) {
  const auto& [face, surface] = surfaces_.at(given);
  const bool forward = given.Orientation() != TopAbs_REVERSED;
  std::vector<Ref> bounds;
  for (TopExp_Explorer it(face, TopAbs_WIRE); it.More(); it.Next()) {
    if (const std::optional<Ref> loop = writeLoop(TopoDS::Wire(it.Current()), face)) {
      bounds.push_back(out_.add("FACE_BOUND('',", *loop, ",", forward, ")"));
    }
  }
  if (bounds.empty()) throw std::runtime_error("a face has no boundary, which STEP needs");
  return out_.add("ADVANCED_FACE('',", bounds, ",", surface.entity, ",",
                  forward != surface.turnedOver(), ")");
}

void StepFaces::writeCurvesOn(const TopoDS_Face& face, const StepSurface& surface) {
  if (!parameterSpace_) {
    parameterSpace_ = out_.add(
        "(GEOMETRIC_REPRESENTATION_CONTEXT(2) PARAMETRIC_REPRESENTATION_CONTEXT() "
        "REPRESENTATION_CONTEXT('2D SPACE',''))");
  }
  for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
    const TopoDS_Edge& edge = TopoDS::Edge(it.Current());
    double first, last;
    const auto curve = BRep_Tool::CurveOnSurface(edge, face, first, last);
    Edge& known = edges_[edge];
    // STEP has room for two.
    if (curve.IsNull() || BRep_Tool::Degenerated(edge) || !isBoundary(edge) ||
        known.onSurfaces.size() == 2) {
      continue;
    }
    known.seam = known.drawnOn == surface.entity.number;
    known.drawnOn = surface.entity.number;
    const Ref drawing =
        out_.add("DEFINITIONAL_REPRESENTATION('',(",
                 writeCurveOn(out_, surface, curve, first, last), "),", *parameterSpace_, ")");
    known.onSurfaces.push_back(out_.add("PCURVE('',", surface.entity, ",", drawing, ")"));
  }
}

// None for a wire that only lies within its face.
std::optional<Ref> StepFaces::writeLoop(const TopoDS_Wire& wire, const TopoDS_Face& face) {
  std::vector<TopoDS_Edge> edges = inOrder(wire, face);
  if (edges.empty()) return {};
  const TopoDS_Vertex corner = TopExp::FirstVertex(edges.front());
  // STEP has no edge at a pole, and bounds a whole sphere by one vertex.
  const size_t poles =
      std::erase_if(edges, [](const TopoDS_Edge& edge) { return BRep_Tool::Degenerated(edge); });
  if (globes_ == Globes::kWithoutSeams && isNotchedGlobe(face)) edges = withoutSpurs(edges);
  const auto isSeam = [&](const TopoDS_Edge& edge) { return BRep_Tool::IsClosed(edge, face); };
  if (edges.empty() ||
      (poles > 0 && typeOf(face) == GeomAbs_Sphere && std::ranges::all_of(edges, isSeam))) {
    return out_.add("VERTEX_LOOP('',", writeVertex(corner), ")");
  }
  std::vector<Ref> uses;
  for (const TopoDS_Edge& edge : edges) {
    uses.push_back(out_.add("ORIENTED_EDGE('',*,*,", writeEdge(edge), ",",
                            edge.Orientation() == TopAbs_FORWARD, ")"));
  }
  return out_.add("EDGE_LOOP('',", uses, ")");
}

Ref StepFaces::writeEdge(const TopoDS_Edge& edge) {
  Edge& known = edges_[edge];
  if (known.entity.number != 0) return known.entity;
  double first, last;
  if (BRep_Tool::Curve(edge, first, last).IsNull()) BRepLib::BuildCurve3d(edge);
  const occ::handle<Geom_Curve> curve = BRep_Tool::Curve(edge, first, last);
  if (curve.IsNull()) throw std::runtime_error("an edge has no curve");
  const Ref start = writeVertex(TopExp::FirstVertex(edge));
  const Ref end = writeVertex(TopExp::LastVertex(edge));
  Ref course = writeCurve(out_, curve, first, last);
  if (!known.onSurfaces.empty()) {
    course = out_.add(known.seam ? "SEAM_CURVE(''," : "SURFACE_CURVE('',", course, ",",
                      known.onSurfaces, ",.CURVE_3D.)");
  }
  return known.entity = out_.add("EDGE_CURVE('',", start, ",", end, ",", course, ",.T.)");
}

Ref StepFaces::writeVertex(const TopoDS_Vertex& vertex) {
  if (vertex.IsNull()) throw std::runtime_error("an edge has no end");
  Ref& known = vertices_[vertex];
  if (known.number == 0) {
    known = out_.add("VERTEX_POINT('',", writePoint(out_, BRep_Tool::Pnt(vertex)), ")");
  }
  return known;
}

}  // namespace bridge
