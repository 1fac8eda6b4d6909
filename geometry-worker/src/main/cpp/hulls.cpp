#include "hulls.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRep_Tool.hxx>
#include <GeomConvert.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_RectangularTrimmedSurface.hxx>
#include <Geom_TrimmedCurve.hxx>
#include <TopoDS.hxx>
#include <algorithm>

using namespace bridge;

namespace {

// A proof gives up after this many halvings of the two hulls together.
constexpr int kMostHalvings = 18;

// Millimetres within which a control point lies in a plane.
constexpr double kInPlane = 1e-9;

using Patch = occ::handle<Geom_BSplineSurface>;

template <class Item>
NCollection_Array1<Item> pairOf(const Item& first, const Item& second) {
  NCollection_Array1<Item> pair(1, 2);
  pair(1) = first;
  pair(2) = second;
  return pair;
}

// A surface with no width, so that one kind of net serves for all.
Patch patchAlong(const Geom_BSplineCurve& curve) {
  NCollection_Array2<gp_Pnt> poles(1, curve.NbPoles(), 1, 2);
  NCollection_Array2<double> weights(1, curve.NbPoles(), 1, 2);
  for (int i = 1; i <= curve.NbPoles(); i++) {
    poles(i, 1) = poles(i, 2) = curve.Pole(i);
    weights(i, 1) = weights(i, 2) = curve.Weight(i);
  }
  return new Geom_BSplineSurface(poles, weights, curve.Knots(), pairOf(0.0, 1.0),
                                 curve.Multiplicities(), pairOf(2, 2), curve.Degree(), 1,
                                 curve.IsPeriodic());
}

Patch patchAt(const TopoDS_Vertex& vertex) {
  const gp_Pnt point = BRep_Tool::Pnt(vertex);
  return patchAlong(Geom_BSplineCurve(pairOf(point, point), pairOf(0.0, 1.0), pairOf(2, 2), 1));
}

Patch patchAlong(const TopoDS_Edge& edge) {
  double first = 0, last = 0;
  const occ::handle<Geom_Curve> curve = BRep_Tool::Curve(edge, first, last);
  if (curve.IsNull() || BRepAdaptor_Curve(edge).GetType() >= GeomAbs_OffsetCurve) return nullptr;
  return patchAlong(*GeomConvert::CurveToBSplineCurve(new Geom_TrimmedCurve(curve, first, last)));
}

Patch patchUnder(const TopoDS_Face& face) {
  const BRepAdaptor_Surface surface(face);
  if (surface.GetType() > GeomAbs_BSplineSurface) return nullptr;
  return GeomConvert::SurfaceToBSplineSurface(new Geom_RectangularTrimmedSurface(
      BRep_Tool::Surface(face), surface.FirstUParameter(), surface.LastUParameter(),
      surface.FirstVParameter(), surface.LastVParameter()));
}

// The length of the control polygon through the middle of a net, along U or along V.
double lengthOf(const Geom_BSplineSurface& patch, bool alongU) {
  const int middleU = (1 + patch.NbUPoles()) / 2, middleV = (1 + patch.NbVPoles()) / 2;
  const auto pole = [&](int i) { return alongU ? patch.Pole(i, middleV) : patch.Pole(middleU, i); };
  double length = 0;
  for (int i = 1; i < (alongU ? patch.NbUPoles() : patch.NbVPoles()); i++) {
    length += pole(i).Distance(pole(i + 1));
  }
  return length;
}

}  // namespace

std::unique_ptr<Hull> Hull::around(const TopoDS_Shape& shape) {
  try {
    const Patch patch = shape.ShapeType() == TopAbs_FACE   ? patchUnder(TopoDS::Face(shape))
                        : shape.ShapeType() == TopAbs_EDGE ? patchAlong(TopoDS::Edge(shape))
                                                           : patchAt(TopoDS::Vertex(shape));
    if (patch.IsNull()) return nullptr;
    if (patch->IsUPeriodic()) patch->SetUNotPeriodic();
    if (patch->IsVPeriodic()) patch->SetVNotPeriodic();
    return std::make_unique<Hull>(patch);
  } catch (const Standard_Failure&) {
    // A face can reach a little past its surface. It then goes without a proof.
    return nullptr;
  }
}

Hull::Hull(const Patch& patch) : patch_(patch) {
  for (const gp_Pnt& pole : patch->Poles()) box_.Add(pole);
  const int us = patch->NbUPoles(), vs = patch->NbVPoles();
  normal_ = (patch->Pole(us, vs).XYZ() - patch->Pole(1, 1).XYZ())
                .Crossed(patch->Pole(1, vs).XYZ() - patch->Pole(us, 1).XYZ());
}

bool Hull::keepsClearOf(Hull& other, double gap, int halvings) {
  if (box_.Distance(other.box_) > gap || isPartedFrom(other, normal_, gap) ||
      isPartedFrom(other, other.normal_, gap)) {
    return true;
  }
  const bool larger = box_.SquareExtent() > other.box_.SquareExtent();
  return halvings < kMostHalvings &&
         std::ranges::all_of(
             larger ? halves() : other.halves(),
             [&](Hull& half) {
               return half.keepsClearOf(larger ? other : *this, gap, halvings + 1);
             });
}

bool Hull::standsOn(const gp_Pln& plane, double gap) const {
  const int us = patch_->NbUPoles(), vs = patch_->NbVPoles();
  const auto height = [&](int i, int j) {
    return (patch_->Pole(i, j).XYZ() - plane.Location().XYZ()).Dot(plane.Axis().Direction().XYZ());
  };
  const double side = height(1, 1) + height(us, vs) < 0 ? -1 : 1;
  const auto risesFrom = [&](int borderI, int borderJ) {
    for (int i = 1; i <= us; i++) {
      for (int j = 1; j <= vs; j++) {
        const bool fits = i == borderI || j == borderJ ? std::abs(height(i, j)) < kInPlane
                                                       : side * height(i, j) > gap;
        if (!fits) return false;
      }
    }
    return true;
  };
  return risesFrom(1, 0) || risesFrom(us, 0) || risesFrom(0, 1) || risesFrom(0, vs);
}

bool Hull::isPartedFrom(const Hull& other, const gp_XYZ& axis, double gap) const {
  const double length = axis.Modulus();
  if (length <= gp::Resolution()) return false;
  const auto [low, high] = extentAlong(axis / length);
  const auto [otherLow, otherHigh] = other.extentAlong(axis / length);
  return low > otherHigh + gap || otherLow > high + gap;
}

std::pair<double, double> Hull::extentAlong(const gp_XYZ& axis) const {
  double low = Precision::Infinite(), high = -low;
  for (const gp_Pnt& pole : patch_->Poles()) {
    low = std::min(low, pole.XYZ().Dot(axis));
    high = std::max(high, pole.XYZ().Dot(axis));
  }
  return {low, high};
}

std::vector<Hull>& Hull::halves() {
  if (halves_.empty()) {
    double u0, u1, v0, v1;
    patch_->Bounds(u0, u1, v0, v1);
    const auto part = [&](double fromU, double toU, double fromV, double toV) {
      const Patch copy = occ::down_cast<Geom_BSplineSurface>(patch_->Copy());
      copy->Segment(fromU, toU, fromV, toV);
      return Hull(copy);
    };
    const double u = (u0 + u1) / 2, v = (v0 + v1) / 2;
    halves_ = lengthOf(*patch_, true) >= lengthOf(*patch_, false)
                  ? std::vector{part(u0, u, v0, v1), part(u, u1, v0, v1)}
                  : std::vector{part(u0, u1, v0, v), part(u0, u1, v, v1)};
  }
  return halves_;
}
