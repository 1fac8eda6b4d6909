#include "moments.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Curve2d.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepGProp.hxx>
#include <BRepGProp_Domain.hxx>
#include <BRepGProp_Face.hxx>
#include <BRepGProp_Sinert.hxx>
#include <BRepGProp_Vinert.hxx>
#include <BRep_Tool.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <algorithm>
#include <array>
#include <type_traits>
#include <vector>

namespace {

// Parameters in ascending order, between which a function is smooth.
using Breaks = std::vector<double>;

// Half of the six-point Gauss rule on [-1, 1]: each node and its weight.
constexpr std::array<std::array<double, 2>, 3> kGauss{{{0.2386191860831969, 0.4679139345726910},
                                                       {0.6612093864662645, 0.3607615730481386},
                                                       {0.9324695142031521, 0.1713244923791704}}};

// A curved range is cut into at least this many pieces, so that the rule suits a whole circle.
constexpr int kLeastPieces = 4;

// How often the search for the place where an edge crosses a knot halves its range.
constexpr int kHalvings = 30;

template <class Visit>
void eachNode(double from, double to, Visit visit) {
  const double middle = (from + to) / 2, half = (to - from) / 2;
  for (const auto& [node, weight] : kGauss) {
    visit(middle - half * node, half * weight);
    visit(middle + half * node, half * weight);
  }
}

template <class Fill>
Breaks breaksOf(int spans, int leastPieces, Fill fill) {
  NCollection_Array1<double> knots(1, spans + 1);
  fill(knots);
  const int pieces = (leastPieces + spans - 1) / spans;
  Breaks breaks{knots.First()};
  for (int span = 1; span <= spans; span++) {
    for (int piece = 1; piece <= pieces; piece++) {
      breaks.push_back(knots(span) + (knots(span + 1) - knots(span)) * piece / pieces);
    }
  }
  return breaks;
}

int piecesAlongU(const BRepAdaptor_Surface& surface) {
  if (surface.GetType() == GeomAbs_Plane) return 1;
  if (surface.GetType() != GeomAbs_Cylinder && surface.GetType() != GeomAbs_Cone)
    return kLeastPieces;
  const double turns = (surface.LastUParameter() - surface.FirstUParameter()) / (2 * M_PI);
  return 1 + static_cast<int>(std::min(turns, 1.0) * kLeastPieces);
}

// The moments of a face, or of the cone from a point to it. OCCT's own rules pass over knots, and
// can be a percent out. This one goes span by span: along U to each point of the boundary, and
// then round the boundary, by Green's theorem.
class SpanIntegral : public GProp_GProps {
 public:
  SpanIntegral(const TopoDS_Face& face, const gp_Pnt& about, bool volume)
      : GProp_GProps(about),
        surface_(face),
        side_(face.Orientation() == TopAbs_REVERSED ? -1 : 1),
        volume_(volume) {
    us_ = breaksOf(surface_.NbUIntervals(GeomAbs_CN), piecesAlongU(surface_),
                   [&](auto& knots) { surface_.UIntervals(knots, GeomAbs_CN); });
    vs_ = breaksOf(surface_.NbVIntervals(GeomAbs_CN), 1,
                   [&](auto& knots) { surface_.VIntervals(knots, GeomAbs_CN); });
    const TopoDS_Face forward = TopoDS::Face(face.Oriented(TopAbs_FORWARD));
    for (TopExp_Explorer it(forward, TopAbs_EDGE); it.More(); it.Next()) {
      const TopAbs_Orientation way = it.Current().Orientation();
      if (way != TopAbs_FORWARD && way != TopAbs_REVERSED) continue;
      addEdge(BRepAdaptor_Curve2d(TopoDS::Edge(it.Current()), forward),
              way == TopAbs_FORWARD ? 1 : -1);
    }
    if (dim != 0) g = first_ / dim;
  }

 private:
  void addEdge(const BRepAdaptor_Curve2d& edge, double sense) {
    const Breaks breaks =
        withCrossings(edge, breaksOf(edge.NbIntervals(GeomAbs_CN), kLeastPieces,
                                     [&](auto& knots) { edge.Intervals(knots, GeomAbs_CN); }));
    for (size_t i = 1; i < breaks.size(); i++) {
      eachNode(breaks[i - 1], breaks[i], [&](double t, double weight) {
        gp_Pnt2d at;
        gp_Vec2d along;
        edge.D1(t, at, along);
        if (along.Y() != 0) addRow(at, sense * weight * along.Y());
      });
    }
  }

  // Adds the places where an edge crosses the surface's knots in V.
  Breaks withCrossings(const BRepAdaptor_Curve2d& edge, const Breaks& own) const {
    Breaks all = own;
    for (size_t i = 1; i < own.size(); i++) {
      const double start = edge.Value(own[i - 1]).Y(), end = edge.Value(own[i]).Y();
      for (auto knot = std::ranges::upper_bound(vs_, std::min(start, end));
           knot != vs_.end() && *knot < std::max(start, end); ++knot) {
        double low = own[i - 1], high = own[i];
        for (int round = 0; round < kHalvings; round++) {
          const double middle = (low + high) / 2;
          ((edge.Value(middle).Y() < *knot) == (start < end) ? low : high) = middle;
        }
        all.push_back(low);
      }
    }
    std::ranges::sort(all);
    return all;
  }

  void addRow(const gp_Pnt2d& end, double height) {
    for (size_t i = 1; i < us_.size() && us_[i - 1] < end.X(); i++) {
      eachNode(us_[i - 1], std::min(us_[i], end.X()),
               [&](double u, double width) { addPoint(u, end.Y(), width * height); });
    }
  }

  void addPoint(double u, double v, double weight) {
    gp_Pnt point;
    gp_Vec alongU, alongV;
    surface_.D1(u, v, point, alongU, alongV);
    const gp_XYZ arm = point.XYZ() - loc.XYZ(), normal = alongU.Crossed(alongV).XYZ() * side_;
    const double amount = weight * (volume_ ? arm.Dot(normal) / 3 : normal.Modulus());
    dim += amount;
    // A cone's mass lies nearer to its tip than its base does.
    first_ += arm * (volume_ ? amount * 3 / 4 : amount);
    const double second = volume_ ? amount * 3 / 5 : amount;
    for (int row = 1; row <= 3; row++) {
      inertia(row, row) += second * arm.SquareModulus();
      for (int column = 1; column <= 3; column++) {
        inertia(row, column) -= second * arm.Coord(row) * arm.Coord(column);
      }
    }
  }

  BRepAdaptor_Surface surface_;
  double side_;
  bool volume_;
  Breaks us_, vs_;
  gp_XYZ first_;
};

bool hasKnots(const TopoDS_Face& face) {
  const BRepAdaptor_Surface surface(face, false);
  if (surface.NbUIntervals(GeomAbs_CN) > 1 || surface.NbVIntervals(GeomAbs_CN) > 1) return true;
  for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
    const TopoDS_Edge& edge = TopoDS::Edge(it.Current());
    if (BRep_Tool::IsGeometric(edge) && BRepAdaptor_Curve(edge).NbIntervals(GeomAbs_CN) > 1)
      return true;
  }
  return false;
}

// A faulty face can have an edge with no curve on its surface.
bool isBounded(const TopoDS_Face& face) {
  double first, last;
  for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
    if (BRep_Tool::CurveOnSurface(TopoDS::Edge(it.Current()), face, first, last).IsNull())
      return false;
  }
  return face.NbChildren() > 0;
}

// A point near the shape, about which the sums lose few digits.
gp_Pnt middleOf(const TopoDS_Shape& shape) {
  gp_XYZ sum;
  int count = 0;
  for (TopExp_Explorer it(shape, TopAbs_VERTEX); it.More(); it.Next(), count++) {
    sum += BRep_Tool::Pnt(TopoDS::Vertex(it.Current())).XYZ();
  }
  return count == 0 ? sum : sum / count;
}

template <class Plain>
GProp_GProps integrated(const TopoDS_Face& face, const gp_Pnt& about) {
  if (hasKnots(face) && isBounded(face)) {
    return SpanIntegral(face, about, std::is_same_v<Plain, BRepGProp_Vinert>);
  }
  BRepGProp_Face surface(face);
  BRepGProp_Domain domain(face);
  return face.NbChildren() == 0 ? Plain(surface, about) : Plain(surface, domain, about);
}

// OCCT measures a face that has only triangles by those.
bool lacksSurfaces(const TopoDS_Shape& shape) {
  for (TopExp_Explorer it(shape, TopAbs_FACE); it.More(); it.Next()) {
    if (!BRep_Tool::IsGeometric(TopoDS::Face(it.Current()))) return true;
  }
  return false;
}

}  // namespace

GProp_GProps bridge::volumeMomentsOf(const TopoDS_Shape& shape) {
  const gp_Pnt about = middleOf(shape);
  GProp_GProps sum(about);
  for (TopExp_Explorer solids(shape, TopAbs_SOLID); solids.More(); solids.Next()) {
    if (lacksSurfaces(solids.Current())) {
      GProp_GProps faceted;
      BRepGProp::VolumeProperties(solids.Current(), faceted);
      sum.Add(faceted);
      continue;
    }
    for (TopExp_Explorer it(solids.Current(), TopAbs_FACE); it.More(); it.Next()) {
      const TopAbs_Orientation side = it.Current().Orientation();
      if (side == TopAbs_FORWARD || side == TopAbs_REVERSED) {
        sum.Add(integrated<BRepGProp_Vinert>(TopoDS::Face(it.Current()), about));
      }
    }
  }
  return sum;
}

GProp_GProps bridge::areaMomentsOf(const TopoDS_Shape& shape) {
  const gp_Pnt about = middleOf(shape);
  GProp_GProps sum(about);
  if (lacksSurfaces(shape)) {
    BRepGProp::SurfaceProperties(shape, sum);
    return sum;
  }
  for (TopExp_Explorer it(shape, TopAbs_FACE); it.More(); it.Next()) {
    sum.Add(integrated<BRepGProp_Sinert>(TopoDS::Face(it.Current()), about));
  }
  return sum;
}
