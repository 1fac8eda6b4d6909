#include "outlines.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRepLib.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Geom2d_Circle.hxx>
#include <Geom2d_Line.hxx>
#include <GeomAdaptor_Curve.hxx>
#include <Geom_Plane.hxx>
#include <OSD_Parallel.hxx>
#include <ProjLib.hxx>
#include <ShapeAnalysis_Edge.hxx>
#include <ShapeAnalysis_Surface.hxx>
#include <ShapeBuild_Edge.hxx>
#include <ShapeExtend_WireData.hxx>
#include <ShapeFix_Edge.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <algorithm>
#include <gp_Circ2d.hxx>
#include <gp_Lin2d.hxx>
#include <optional>
#include <unordered_map>

namespace bridge {
namespace {

// Into how many chords a curved edge is cut to tell which way its loop turns.
constexpr int kChords = 12;

// In radians: a line or circle that is this near to a plane's directions lies in it.
constexpr double kFlat = 1e-9;

occ::handle<Geom2d_Curve> exactlyOn(const gp_Pln& plane, const TopoDS_Edge& edge) {
  double first, last;
  const occ::handle<Geom_Curve> own = BRep_Tool::Curve(edge, first, last);
  if (own.IsNull()) return {};
  const GeomAdaptor_Curve curve(own);
  if (curve.GetType() == GeomAbs_Line && curve.Line().Position().IsNormal(plane.Axis(), kFlat)) {
    return new Geom2d_Line(ProjLib::Project(plane, curve.Line()));
  }
  if (curve.GetType() == GeomAbs_Circle && curve.Circle().Axis().IsParallel(plane.Axis(), kFlat)) {
    return new Geom2d_Circle(ProjLib::Project(plane, curve.Circle()));
  }
  return {};
}

// Whether the face is flat. OCCT would project its edges anew each time that it needs them.
bool drawOnPlane(const TopoDS_Face& face) {
  const auto plane = occ::down_cast<Geom_Plane>(BRep_Tool::Surface(face));
  if (plane.IsNull()) return false;
  for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
    const TopoDS_Edge& edge = TopoDS::Edge(it.Current());
    if (const occ::handle<Geom2d_Curve> curve = exactlyOn(plane->Pln(), edge)) {
      BRep_Builder().UpdateEdge(edge, curve, face, 0);
    } else {
      BRepLib::BuildPCurveForEdgeOnPlane(edge, face);
    }
  }
  return true;
}

void drawOnCurved(const TopoDS_Face& face, double precision) {
  const occ::handle<ShapeAnalysis_Surface> surface =
      new ShapeAnalysis_Surface(BRep_Tool::Surface(face));
  ShapeFix_Edge fixing;
  for (TopExp_Explorer wires(face, TopAbs_WIRE); wires.More(); wires.Next()) {
    ShapeExtend_WireData loop(TopoDS::Wire(wires.Current()));
    for (int i = 1; i <= loop.NbEdges(); i++) {
      const TopoDS_Edge edge = loop.Edge(i);
      fixing.FixReversed2d(edge, face);
      fixing.FixAddPCurve(edge, face, loop.IsSeam(i), surface, precision);
      const bool throughPole = fixing.Status(ShapeExtend_DONE2);
      if (throughPole) ShapeBuild_Edge().RemovePCurve(edge, face);
    }
  }
}

// Twice the area inside a loop, negative for a hole. None if the loop has a gap.
std::optional<double> areaInside(const TopoDS_Shape& wire, const TopoDS_Face& face,
                                 const BRepAdaptor_Surface& surface) {
  struct Run {
    gp_Pnt2d start, end;
    double reach;
  };
  std::vector<Run> runs;
  double area = 0;
  for (TopoDS_Iterator it(wire); it.More(); it.Next()) {
    const TopoDS_Edge& edge = TopoDS::Edge(it.Value());
    const TopoDS_Vertex corner = TopExp::FirstVertex(edge, true);
    occ::handle<Geom2d_Curve> curve;
    double from, to;
    if (corner.IsNull() || !ShapeAnalysis_Edge().PCurve(edge, face, curve, from, to)) return {};
    Run run{curve->Value(from), curve->Value(from), 2 * BRep_Tool::Tolerance(corner)};
    const gp_XY origin = (runs.empty() ? run : runs.front()).start.XY();
    const int chords = curve->IsKind(STANDARD_TYPE(Geom2d_Line)) ? 1 : kChords;
    for (int chord = 1; chord <= chords; chord++) {
      const gp_Pnt2d next = curve->Value(from + (to - from) * chord / chords);
      area += (run.end.XY() - origin) ^ (next.XY() - origin);
      run.end = next;
    }
    runs.push_back(run);
  }
  // A reversed wire lists its edges backwards.
  const size_t back = wire.Orientation() == TopAbs_REVERSED ? 1 : runs.size() - 1;
  for (size_t i = 0; i < runs.size(); i++) {
    const gp_XY gap = runs[i].start.XY() - runs[(i + back) % runs.size()].end.XY();
    if (std::abs(gap.X()) > surface.UResolution(runs[i].reach) ||
        std::abs(gap.Y()) > surface.VResolution(runs[i].reach)) {
      return {};
    }
  }
  return area;
}

// Drawing writes to edges, so the faces of one round share none.
std::vector<std::vector<TopoDS_Face>> inRounds(const std::vector<TopoDS_Face>& faces) {
  std::vector<std::vector<TopoDS_Face>> rounds;
  std::unordered_multimap<const TopoDS_TShape*, size_t> roundsOfEdges;
  for (const TopoDS_Face& face : faces) {
    std::vector<bool> taken(rounds.size() + 1);
    for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
      auto [use, end] = roundsOfEdges.equal_range(it.Current().TShape().get());
      for (; use != end; ++use) taken[use->second] = true;
    }
    const size_t round = std::find(taken.begin(), taken.end(), false) - taken.begin();
    (round < rounds.size() ? rounds[round] : rounds.emplace_back()).push_back(face);
    for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
      roundsOfEdges.emplace(it.Current().TShape().get(), round);
    }
  }
  return rounds;
}

}  // namespace

void drawOutlines(const std::vector<TopoDS_Face>& faces, double precision) {
  std::vector<TopoDS_Face> curved;
  for (const TopoDS_Face& face : faces) {
    if (BRep_Tool::IsGeometric(face) && !drawOnPlane(face)) curved.push_back(face);
  }
  for (const std::vector<TopoDS_Face>& round : inRounds(curved)) {
    OSD_Parallel::For(0, static_cast<int>(round.size()),
                      [&](int i) { drawOnCurved(round[i], precision); });
  }
}

bool hasClosedOutline(const TopoDS_Face& face) {
  if (!BRep_Tool::IsGeometric(face)) return false;
  const BRepAdaptor_Surface surface(face, false);
  int outer = 0;
  for (TopExp_Explorer wires(face, TopAbs_WIRE); wires.More(); wires.Next()) {
    const std::optional<double> area = areaInside(wires.Current(), face, surface);
    if (!area || *area == 0) return false;
    outer += *area > 0;
  }
  return outer == 1;
}

}  // namespace bridge
