#include "shadows.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRep_Tool.hxx>
#include <GCPnts_TangentialDeflection.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <algorithm>

using namespace bridge;

namespace {

// How far a chord may lie from its curve, as a share of the solid's diagonal.
constexpr double kSag = 2e-4;

// Radians by which one chord may turn from the last.
constexpr double kChordTurn = 0.5;

gp_Pnt2d flat(const gp_Pnt& point) { return {point.X(), point.Y()}; }

Bnd_Box boxOf(const TopoDS_Shape& shape, const gp_Trsf& turn) {
  Bnd_Box box;
  BRepBndLib::Add(shape.Moved(turn), box, false);
  return box;
}

// Whether all that a face hides lies within the shadow of its edges.
bool isOutlinedByEdges(const TopoDS_Shape& face, const gp_Dir& axis) {
  const BRepAdaptor_Surface surface(TopoDS::Face(face), false);
  return surface.GetType() == GeomAbs_Plane || runsAlong(face, axis) ||
         (surface.GetType() == GeomAbs_Cone &&
          surface.Cone().Axis().Direction().IsParallel(axis, kAligned));
}

// The fillet round a rim has a box that holds the whole part, and so says nothing.
bool isWithinRing(const TopoDS_Shape& face, const gp_Trsf& turn, const Footprint& footprint) {
  const BRepAdaptor_Surface surface(TopoDS::Face(face), false);
  if (surface.GetType() != GeomAbs_Torus) return false;
  const gp_Torus torus = surface.Torus().Transformed(turn);
  const double reach = footprint.circle
                           ? footprint.circle->Radius()
                           : footprint.middle().Distance(flat(footprint.box.CornerMin()));
  const double apart = flat(torus.Location()).Distance(footprint.middle());
  return torus.Axis().IsParallel(gp::OZ(), kAligned) &&
         std::abs(apart - torus.MajorRadius()) > reach + torus.MinorRadius();
}

}  // namespace

Footprint::Footprint(const Prism& prism, double margin) {
  const gp_Trsf turn = upright(prism.axis);
  box = boxOf(prism.bottom, turn);
  box.Add(gp_Pnt(middle().X(), middle().Y(), prism.to));
  box.Enlarge(margin);
  const std::vector<TopoDS_Shape> edges = listOf(prism.bottom, TopAbs_EDGE);
  const BRepAdaptor_Curve rim(TopoDS::Edge(edges.front()));
  if (edges.size() == 1 && rim.GetType() == GeomAbs_Circle) {
    const gp_Pnt2d center = flat(rim.Circle().Location().Transformed(turn));
    circle = gp_Circ2d(gp_Ax2d(center, gp::DX2d()), rim.Circle().Radius() + margin);
  }
}

gp_Pnt2d Footprint::middle() const {
  return flat((box.CornerMin().XYZ() + box.CornerMax().XYZ()) / 2);
}

bool Footprint::meets(const gp_Pnt2d& from, const gp_Pnt2d& to) const {
  const gp_XY along = to.XY() - from.XY(), offset = middle().XY() - from.XY();
  if (circle) {
    const double share = along.SquareModulus() == 0 ? 0 : offset.Dot(along) / along.SquareModulus();
    return (offset - along * std::clamp(share, 0.0, 1.0)).Modulus() <= circle->Radius();
  }
  // A segment misses a box if X, Y or its own normal parts them.
  const gp_XY half = flat(box.CornerMax()).XY() - middle().XY(), apart = offset - along / 2;
  const double x = std::abs(along.X()), y = std::abs(along.Y());
  return std::abs(apart.X()) <= half.X() + x / 2 && std::abs(apart.Y()) <= half.Y() + y / 2 &&
         std::abs(apart.Crossed(along)) <= half.X() * y + half.Y() * x;
}

Shadows::Shadows(const TopoDS_Shape& solid, const gp_Dir& axis)
    : axis_(axis), turn_(upright(axis)) {
  Bnd_Box whole;
  for (const TopoDS_Shape& face : listOf(solid, TopAbs_FACE)) {
    shadows_.push_back({face, boxOf(face, turn_), {}});
    whole.Add(shadows_.back().box);
  }
  sag_ = kSag * std::sqrt(whole.SquareExtent());
}

std::vector<Crossing> Shadows::crossings(const Footprint& footprint) {
  std::vector<Crossing> found;
  for (Shadow& shadow : shadows_) {
    const Overlap seen = overlap(shadow, footprint);
    if (seen == Overlap::kClear) continue;
    const std::optional<gp_Dir> normal = normalOf(shadow.face);
    if (seen == Overlap::kUnknown || !normal || !normal->IsParallel(axis_, kAligned)) return {};
    found.push_back({shadow.face, levelOf(shadow.face, axis_), normal->Dot(axis_) < 0});
  }
  std::ranges::sort(found, {}, &Crossing::level);
  return found;
}

Shadows::Overlap Shadows::overlap(Shadow& shadow, const Footprint& footprint) const {
  if (shadow.box.IsOut(footprint.box) || isWithinRing(shadow.face, turn_, footprint))
    return Overlap::kClear;
  if (!isOutlinedByEdges(shadow.face, axis_)) return Overlap::kUnknown;
  if (shadow.edges.empty()) shadow.edges = outlineOf(shadow.face);
  const gp_Pnt2d middle = footprint.middle();
  const double low = footprint.box.CornerMin().Y(), high = footprint.box.CornerMax().Y();
  bool within = false;
  for (const Polyline& edge : shadow.edges) {
    if (edge.box.CornerMax().Y() < low || edge.box.CornerMin().Y() > high) continue;
    for (size_t i = 1; i < edge.points.size(); i++) {
      const gp_Pnt2d &a = edge.points[i - 1], &b = edge.points[i];
      if (footprint.meets(a, b)) return Overlap::kUnknown;
      if ((a.Y() > middle.Y()) != (b.Y() > middle.Y()) &&
          a.X() + (middle.Y() - a.Y()) * (b.X() - a.X()) / (b.Y() - a.Y()) > middle.X()) {
        within = !within;
      }
    }
  }
  return within ? Overlap::kWithin : Overlap::kClear;
}

std::vector<Shadows::Polyline> Shadows::outlineOf(const TopoDS_Shape& face) const {
  std::vector<Polyline> outline;
  for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
    const TopoDS_Edge& edge = TopoDS::Edge(it.Current());
    if (BRep_Tool::Degenerated(edge)) continue;
    const GCPnts_TangentialDeflection chords(BRepAdaptor_Curve(edge), kChordTurn, sag_);
    Polyline& line = outline.emplace_back();
    for (int i = 1; i <= chords.NbPoints(); i++) {
      // Edges end exactly on their vertices, so that no ray slips between two of them.
      const gp_Pnt point = i == 1                   ? BRep_Tool::Pnt(TopExp::FirstVertex(edge))
                           : i == chords.NbPoints() ? BRep_Tool::Pnt(TopExp::LastVertex(edge))
                                                    : chords.Value(i);
      line.box.Add(point.Transformed(turn_));
      line.points.push_back(flat(point.Transformed(turn_)));
    }
  }
  return outline;
}
