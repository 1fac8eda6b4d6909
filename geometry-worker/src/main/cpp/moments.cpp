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
#include <gp_Pln.hxx>
#include <numbers>
#include <type_traits>
#include <vector>

#include "breaks.h"

using namespace bridge;

namespace {

// Half of the six-point Gauss rule on [-1, 1]: each node and its weight.
constexpr std::array<std::array<double, 2>, 3> kGauss{{{0.2386191860831969, 0.4679139345726910},
                                                       {0.6612093864662645, 0.3607615730481386},
                                                       {0.9324695142031521, 0.1713244923791704}}};

// A curved range is cut into at least this many pieces, so that the rule suits a whole circle.
constexpr int kLeastPieces = 4;

// A faulty face can seem to wind round a cylinder without end.
constexpr double kMostTurns = 1000;

// Millimetres. Where edges may miss each other by more, the sum depends on the way that rows run.
constexpr double kTightTolerance = 1e-5;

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

// Exact along a straight line, where the moments are polynomials of degree three at most.
template <class Visit>
void eachNodeOfLine(double from, double to, Visit visit) {
  const double middle = (from + to) / 2, half = (to - from) / 2;
  visit(middle - half * std::numbers::inv_sqrt3, half);
  visit(middle + half * std::numbers::inv_sqrt3, half);
}

// Visits each edge that bounds a face, with 1 if it runs anticlockwise and -1 if not.
template <class Visit>
void eachBorder(const TopoDS_Face& face, Visit visit) {
  for (TopExp_Explorer it(face.Oriented(TopAbs_FORWARD), TopAbs_EDGE); it.More(); it.Next()) {
    const TopAbs_Orientation way = it.Current().Orientation();
    if (way == TopAbs_FORWARD || way == TopAbs_REVERSED) {
      visit(TopoDS::Edge(it.Current()), way == TopAbs_FORWARD ? 1 : -1);
    }
  }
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

// Faces with gaps in their borders keep to OCCT's way, so that other programs agree on them.
bool isTight(const TopoDS_Face& face) {
  return BRep_Tool::MaxTolerance(face, TopAbs_VERTEX) <= kTightTolerance;
}

int piecesAlongU(const BRepAdaptor_Surface& surface) {
  if (surface.GetType() == GeomAbs_Plane) return 1;
  if (surface.GetType() != GeomAbs_Cylinder && surface.GetType() != GeomAbs_Cone)
    return kLeastPieces;
  const double turns = (surface.LastUParameter() - surface.FirstUParameter()) / (2 * M_PI);
  return 1 + static_cast<int>(std::min(turns, kMostTurns) * kLeastPieces);
}

// The moments of a face, or of the cone from a point to it, as a sum over points of the face.
class Integral : public GProp_GProps {
 protected:
  Integral(const TopoDS_Face& face, const gp_Pnt& about, bool volume)
      : GProp_GProps(about),
        side_(face.Orientation() == TopAbs_REVERSED ? -1 : 1),
        volume_(volume) {}

  // The normal is that of the surface. Its length times the weight is an area, of either sign.
  void addPoint(const gp_XYZ& point, const gp_XYZ& normal, double weight) {
    const gp_XYZ arm = point - loc.XYZ();
    const double amount = weight * (volume_ ? side_ * arm.Dot(normal) / 3 : normal.Modulus());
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

  void finish() {
    if (dim != 0) g = first_ / dim;
  }

 private:
  double side_;
  bool volume_;
  gp_XYZ first_;
};

// A flat face, as a fan from one point to its edges. That needs no curves on the plane.
class FanIntegral : public Integral {
 public:
  FanIntegral(const TopoDS_Face& face, const gp_Pln& plane, const gp_Pnt& about, bool volume)
      : Integral(face, about, volume),
        normal_(plane.Position().XDirection().Crossed(plane.Position().YDirection()).XYZ()),
        hub_(middleOf(face).XYZ()) {
    const auto onPlane = [&](const gp_XYZ& point) {
      return point - normal_ * (point - plane.Location().XYZ()).Dot(normal_);
    };
    hub_ = onPlane(hub_);
    eachBorder(face, [&](const TopoDS_Edge& edge, double sense) {
      if (BRep_Tool::Degenerated(edge)) return;
      const BRepAdaptor_Curve curve(edge);
      const auto visit = [&](double t, double weight) {
        gp_Pnt at;
        gp_Vec along;
        curve.D1(t, at, along);
        addRay(onPlane(at.XYZ()) - hub_, along.XYZ() * (sense * weight));
      };
      if (curve.GetType() == GeomAbs_Line) {
        eachNodeOfLine(curve.FirstParameter(), curve.LastParameter(), visit);
        return;
      }
      const Breaks breaks = breaksAlong(curve, kLeastPieces);
      for (size_t i = 1; i < breaks.size(); i++) eachNode(breaks[i - 1], breaks[i], visit);
    });
    finish();
  }

 private:
  void addRay(const gp_XYZ& ray, const gp_XYZ& width) {
    const double spread = ray.Crossed(width).Dot(normal_);
    eachNodeOfLine(0, 1, [&](double share, double weight) {
      addPoint(hub_ + ray * share, normal_, spread * share * weight);
    });
  }

  gp_XYZ normal_, hub_;
};

// OCCT's own rules pass over knots, and can be a percent out. This one goes span by span: in rows
// to each point of the boundary, and then round the boundary, by Green's theorem. Rows run along
// U, or along V where that is straight.
class SpanIntegral : public Integral {
 public:
  SpanIntegral(const TopoDS_Face& face, const gp_Pnt& about, bool volume)
      : Integral(face, about, volume),
        surface_(face),
        ruled_(isRuledInV(surface_) && isTight(face)),
        us_(breaksInU(surface_, piecesAlongU(surface_))),
        vs_(breaksInV(surface_, 1)) {
    const TopoDS_Face forward = TopoDS::Face(face.Oriented(TopAbs_FORWARD));
    eachBorder(face, [&](const TopoDS_Edge& edge, double sense) {
      addEdge(BRepAdaptor_Curve2d(edge, forward), sense);
    });
    finish();
  }

 private:
  void addEdge(const BRepAdaptor_Curve2d& edge, double sense) {
    const bool plain = ruled_ && edge.GetType() == GeomAbs_Line;
    const Breaks breaks = withCrossings(edge, breaksAlong(edge, plain ? 1 : kLeastPieces));
    for (size_t i = 1; i < breaks.size(); i++) {
      eachNode(breaks[i - 1], breaks[i], [&](double t, double weight) {
        gp_Pnt2d at;
        gp_Vec2d along;
        edge.D1(t, at, along);
        const double height = ruled_ ? -along.X() : along.Y();
        if (height != 0) addRow(at, sense * weight * height);
      });
    }
  }

  // Adds the places where an edge crosses the knots that lie along the rows.
  Breaks withCrossings(const BRepAdaptor_Curve2d& edge, const Breaks& own) const {
    const Breaks& knots = ruled_ ? us_ : vs_;
    const auto across = [&](double t) { return edge.Value(t).Coord(ruled_ ? 1 : 2); };
    Breaks all = own;
    for (size_t i = 1; i < own.size(); i++) {
      const double start = across(own[i - 1]), end = across(own[i]);
      for (auto knot = std::ranges::upper_bound(knots, std::min(start, end));
           knot != knots.end() && *knot < std::max(start, end); ++knot) {
        double low = own[i - 1], high = own[i];
        for (int round = 0; round < kHalvings; round++) {
          const double middle = (low + high) / 2;
          ((across(middle) < *knot) == (start < end) ? low : high) = middle;
        }
        all.push_back(low);
      }
    }
    std::ranges::sort(all);
    return all;
  }

  void addRow(const gp_Pnt2d& end, double height) {
    if (ruled_) {
      eachNodeOfLine(vs_.front(), end.Y(),
                     [&](double v, double width) { addAt(end.X(), v, width * height); });
      return;
    }
    for (size_t i = 1; i < us_.size() && us_[i - 1] < end.X(); i++) {
      eachNode(us_[i - 1], std::min(us_[i], end.X()),
               [&](double u, double width) { addAt(u, end.Y(), width * height); });
    }
  }

  void addAt(double u, double v, double weight) {
    gp_Pnt point;
    gp_Vec alongU, alongV;
    surface_.D1(u, v, point, alongU, alongV);
    addPoint(point.XYZ(), alongU.Crossed(alongV).XYZ(), weight);
  }

  BRepAdaptor_Surface surface_;
  bool ruled_;
  Breaks us_, vs_;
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

bool hasCurvesInSpace(const TopoDS_Face& face) {
  for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
    if (!BRep_Tool::IsGeometric(TopoDS::Edge(it.Current()))) return false;
  }
  return face.NbChildren() > 0;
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

template <class Plain>
GProp_GProps integrated(const TopoDS_Face& face, const gp_Pnt& about) {
  constexpr bool volume = std::is_same_v<Plain, BRepGProp_Vinert>;
  const BRepAdaptor_Surface whole(face, false);
  if (whole.GetType() == GeomAbs_Plane && isTight(face) && hasCurvesInSpace(face)) {
    return FanIntegral(face, whole.Plane(), about, volume);
  }
  if (((isRuledInV(whole) && isTight(face)) || hasKnots(face)) && isBounded(face)) {
    return SpanIntegral(face, about, volume);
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
