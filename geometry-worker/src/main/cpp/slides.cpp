// Moves some faces of a solid along the faces around them, which keep their surfaces.
#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepAlgoAPI_Section.hxx>
#include <BRepBndLib.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <Geom2d_Line.hxx>
#include <Geom_Line.hxx>
#include <Geom_Surface.hxx>
#include <NCollection_DataMap.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Iterator.hxx>
#include <algorithm>

#include "face_edits.h"
#include "trail.h"

using namespace bridge;

namespace {

// Millimetres by which an edge may leave its face on the way. It is added to the edge's tolerance.
constexpr double kMostDrift = 1e-5;

// Radians within which an edge sets out along the way, and so sweeps no proper strip.
constexpr double kAlongTheWay = 0.1;

Bnd_Box boxOf(const TopoDS_Shape& shape) {
  Bnd_Box box;
  BRepBndLib::Add(shape, box, false);
  return box;
}

// How far a point of a face is from its surface after a move.
double driftOn(const TopoDS_Shape& face, const gp_Vec& by) {
  const BRepAdaptor_Surface surface(TopoDS::Face(face), false);
  switch (surface.GetType()) {
    case GeomAbs_Plane:
      return std::abs(by.Dot(surface.Plane().Axis().Direction()));
    case GeomAbs_Cylinder:
      return by.CrossMagnitude(surface.Cylinder().Axis().Direction());
    case GeomAbs_SurfaceOfExtrusion:
      return by.CrossMagnitude(surface.Direction());
    default:
      return by.Magnitude();
  }
}

// The same move in the parameters of a face that runs along it.
gp_Vec2d shiftOn(const TopoDS_Face& face, const gp_Vec& by) {
  const BRepAdaptor_Surface surface(face);
  gp_Pnt point;
  gp_Vec du, dv;
  surface.D1(surface.FirstUParameter(), surface.FirstVParameter(), point, du, dv);
  return {surface.GetType() == GeomAbs_Plane ? by.Dot(du) : 0, by.Dot(dv)};
}

class Slide {
 public:
  Slide(const TopoDS_Shape& solid, const Shapes& faces, const gp_Vec& by) : solid_(solid), by_(by) {
    for (const TopoDS_Shape& face : faces) TopExp::MapShapes(face, moving_);
    for (const TopoDS_Shape& face : listOf(solid, TopAbs_FACE)) {
      if (moving_.Contains(face) || !isTouched(face)) continue;
      guides_.push_back(face);
      drift_ = std::max(drift_, driftOn(face, by));
    }
  }

  const Shapes& guides() const { return guides_; }

  std::optional<TopoDS_Shape> result() {
    if (guides_.empty() || drift_ > kMostDrift) return {};
    for (const TopoDS_Shape& edge : listOf(gathered(guides_), TopAbs_EDGE)) {
      if (isStretched(TopoDS::Edge(edge)) && !canStretch(TopoDS::Edge(edge))) return {};
    }
    const TopoDS_Shape moved = redrawn(solid_);
    if (collides()) return {};
    advanceTrail([&](const TopoDS_Shape& element) {
      return made_.IsBound(element) ? linked({made_(element)}) : ShapeList();
    });
    return moved;
  }

 private:
  bool isTouched(const TopoDS_Shape& shape) const {
    return std::ranges::any_of(listOf(shape, TopAbs_VERTEX),
                               [&](const auto& vertex) { return moving_.Contains(vertex); });
  }

  bool startMoves(const TopoDS_Edge& edge) const {
    return moving_.Contains(TopExp::FirstVertex(edge));
  }

  bool isStretched(const TopoDS_Edge& edge) const {
    return startMoves(edge) != moving_.Contains(TopExp::LastVertex(edge));
  }

  // Where the ends of an edge come to lie of which only one end moves.
  std::pair<gp_Pnt, gp_Pnt> stretchedEnds(const TopoDS_Edge& edge) const {
    const BRepAdaptor_Curve curve(edge);
    std::pair ends(curve.Value(curve.FirstParameter()), curve.Value(curve.LastParameter()));
    (startMoves(edge) ? ends.first : ends.second).Translate(by_);
    return ends;
  }

  // It must be straight, lie along the way, and keep some of its length.
  bool canStretch(const TopoDS_Edge& edge) const {
    const BRepAdaptor_Curve curve(edge);
    const gp_Pnt start = curve.Value(curve.FirstParameter());
    const gp_Lin way(start, by_);
    const gp_Pnt middle = curve.Value((curve.FirstParameter() + curve.LastParameter()) / 2);
    const gp_Pnt end = curve.Value(curve.LastParameter());
    const auto [from, to] = stretchedEnds(edge);
    return std::max(way.Distance(middle), way.Distance(end)) <
               kMostDrift + BRep_Tool::Tolerance(edge) &&
           gp_Vec(from, to).Dot(gp_Vec(start, end)) > kMostDrift * start.Distance(end);
  }

  TopoDS_Shape redrawn(const TopoDS_Shape& shape) {
    if (!made_.IsBound(shape)) {
      if (!isTouched(shape)) return shape;
      const TopoDS_Shape old = shape.Oriented(TopAbs_FORWARD);
      TopoDS_Shape made = blank(old);
      for (TopoDS_Iterator part(old); part.More(); part.Next()) {
        builder_.Add(made, redrawn(part.Value()));
      }
      made.Closed(old.Closed());
      if (old.ShapeType() == TopAbs_FACE) drawEdges(TopoDS::Face(old), TopoDS::Face(made));
      made_.Bind(old, made);
    }
    return made_(shape).Oriented(shape.Orientation());
  }

  // With its new geometry, and none of its parts.
  TopoDS_Shape blank(const TopoDS_Shape& old) const {
    switch (old.ShapeType()) {
      case TopAbs_VERTEX: {
        TopoDS_Vertex vertex;
        builder_.MakeVertex(vertex, BRep_Tool::Pnt(TopoDS::Vertex(old)).Translated(by_),
                            BRep_Tool::Tolerance(TopoDS::Vertex(old)) + drift_);
        return vertex;
      }
      case TopAbs_EDGE:
        return blankEdge(TopoDS::Edge(old));
      case TopAbs_FACE:
        return blankFace(TopoDS::Face(old));
      default:
        return old.EmptyCopied().Located({});
    }
  }

  TopoDS_Edge blankEdge(const TopoDS_Edge& old) const {
    TopoDS_Edge edge;
    const double tolerance = BRep_Tool::Tolerance(old) + drift_;
    double first, last;
    const Handle(Geom_Curve) curve = BRep_Tool::Curve(old, first, last);
    if (curve.IsNull()) {
      builder_.MakeEdge(edge);
      builder_.Degenerated(edge, true);
    } else if (isStretched(old)) {
      const auto [from, to] = stretchedEnds(old);
      builder_.MakeEdge(edge, new Geom_Line(from, gp_Vec(from, to)), tolerance);
      builder_.Range(edge, 0, from.Distance(to));
    } else {
      builder_.MakeEdge(edge, Handle(Geom_Curve)::DownCast(curve->Translated(by_)), tolerance);
      builder_.Range(edge, first, last);
    }
    return edge;
  }

  TopoDS_Face blankFace(const TopoDS_Face& old) const {
    TopoDS_Face face;
    TopLoc_Location place;
    const Handle(Geom_Surface) surface =
        moving_.Contains(old)
            ? Handle(Geom_Surface)::DownCast(BRep_Tool::Surface(old)->Translated(by_))
            : BRep_Tool::Surface(old, place);
    builder_.MakeFace(face, surface, place, BRep_Tool::Tolerance(old));
    return face;
  }

  // Gives the new edges of a face their curves in its parameters.
  void drawEdges(const TopoDS_Face& old, const TopoDS_Face& face) const {
    const gp_Vec2d shift = moving_.Contains(old) ? gp_Vec2d() : shiftOn(old, by_);
    for (const TopoDS_Shape& each : listOf(old, TopAbs_EDGE)) {
      if (!made_.IsBound(each)) continue;
      const TopoDS_Edge was = TopoDS::Edge(each.Oriented(TopAbs_FORWARD));
      const TopoDS_Edge& edge = TopoDS::Edge(made_(each));
      const double tolerance = BRep_Tool::Tolerance(edge);
      if (BRep_Tool::IsClosed(was, old)) {
        builder_.UpdateEdge(edge, traceOf(was, old, shift),
                            traceOf(TopoDS::Edge(was.Reversed()), old, shift), face, tolerance);
      } else {
        builder_.UpdateEdge(edge, traceOf(was, old, shift), face, tolerance);
      }
      double first, last;
      BRep_Tool::Range(BRep_Tool::Degenerated(was) ? was : edge, first, last);
      builder_.Range(edge, face, first, last);
    }
  }

  Handle(Geom2d_Curve)
      traceOf(const TopoDS_Edge& edge, const TopoDS_Face& face, const gp_Vec2d& shift) const {
    double first, last;
    const Handle(Geom2d_Curve) trace = BRep_Tool::CurveOnSurface(edge, face, first, last);
    if (!isStretched(edge)) return Handle(Geom2d_Curve)::DownCast(trace->Translated(shift));
    gp_Pnt2d from = trace->Value(first), to = trace->Value(last);
    (startMoves(edge) ? from : to).Translate(shift);
    return new Geom2d_Line(from, gp_Vec2d(from, to));
  }

  // The moved faces, and the strips by which the faces around them grow or shrink.
  Shapes newGround() const {
    Shapes ground;
    for (int i = 1; i <= moving_.Extent(); i++) {
      if (moving_(i).ShapeType() == TopAbs_FACE) ground.push_back(made_(moving_(i)));
    }
    for (const TopoDS_Shape& guide : guides_) {
      const Shapes edges = listOf(guide, TopAbs_EDGE);
      if (std::ranges::none_of(edges,
                               [&](auto& edge) { return isStretched(TopoDS::Edge(edge)); })) {
        continue;
      }
      for (const TopoDS_Shape& edge : edges) {
        if (!moving_.Contains(edge)) continue;
        const BRepAdaptor_Curve curve(TopoDS::Edge(edge));
        if (!curve.DN(curve.FirstParameter(), 1).IsParallel(by_, kAlongTheWay)) {
          ground.push_back(BRepPrimAPI_MakePrism(edge, by_, true).Shape());
        }
      }
    }
    return ground;
  }

  // Whether an outline now crosses or leaves its face, or a face cuts through another.
  bool collides() const {
    if (!std::ranges::all_of(guides_, [&](const auto& guide) {
          return BRepCheck_Analyzer(made_(guide)).IsValid();
        })) {
      return true;
    }
    const TopoDS_Shape ground = gathered(newGround());
    const Bnd_Box reach = boxOf(ground);
    Shapes near = listOf(solid_, TopAbs_FACE);
    std::erase_if(near,
                  [&](auto& face) { return made_.IsBound(face) || boxOf(face).IsOut(reach); });
    if (near.empty()) return false;
    BRepAlgoAPI_Section section(ground, gathered(near), false);
    section.SetNonDestructive(true);
    section.SetRunParallel(true);
    section.Build();
    return section.HasErrors() || !elementsOf(section.Shape(), TopAbs_VERTEX).IsEmpty();
  }

  const TopoDS_Shape solid_;
  const gp_Vec by_;
  // The faces that move, with their wires, edges and vertices.
  Elements moving_;
  // The faces that touch them.
  Shapes guides_;
  double drift_ = 0;
  NCollection_DataMap<TopoDS_Shape, TopoDS_Shape, TopTools_ShapeMapHasher> made_;
  BRep_Builder builder_;
};

}  // namespace

Shapes bridge::withRims(const TopoDS_Shape& solid, const Shapes& faces, const gp_Vec& by) {
  Shapes all = faces;
  const Slide slide(solid, faces, by);
  for (const TopoDS_Shape& face : slide.guides()) {
    if (driftOn(face, by) > kMostDrift) all.push_back(face);
  }
  return all;
}

std::optional<TopoDS_Shape> bridge::slid(const TopoDS_Shape& solid, const Shapes& faces,
                                         const gp_Vec& by) {
  return Slide(solid, faces, by).result();
}
