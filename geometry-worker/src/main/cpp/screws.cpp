// A profile under a screw motion about Z: springs, threads and twisted extrusions. The surfaces are
// written down directly, which is far quicker and closer than OCCT's general sweep.
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeSolid.hxx>
#include <BRepBuilderAPI_Sewing.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepGProp.hxx>
#include <BRep_Tool.hxx>
#include <GProp_GProps.hxx>
#include <GeomConvert.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_BSplineSurface.hxx>
#include <Geom_TrimmedCurve.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include "prisms.h"
#include "topology.h"

using namespace bridge;

namespace {

// Radians in one quintic span, which then strays 5e-6 of the radius from the helix.
constexpr double kSpan = std::numbers::pi / 4;

// Radians in one face. Booleans are surest on faces that do not wrap around.
constexpr double kFace = std::numbers::pi;

constexpr double kSewingGap = 1e-6;

// The helix of radius 1 between two angles, which matches it to the second derivative at each knot.
occ::handle<Geom_BSplineCurve> unitHelix(double from, double to, double risePerRadian) {
  const int spans = static_cast<int>(std::ceil(std::abs(to - from) / kSpan - 1e-9));
  const double step = (to - from) / spans;
  NCollection_Array1<gp_Pnt> poles(0, 5 * spans);
  NCollection_Array1<double> knots(0, spans);
  NCollection_Array1<int> multiplicities(0, spans);
  for (int i = 0; i <= spans; i++) {
    const double angle = from + i * step, cos = std::cos(angle), sin = std::sin(angle);
    const gp_XYZ point(cos, sin, risePerRadian * angle);
    const gp_XYZ speed = gp_XYZ(-sin, cos, risePerRadian) * (step / 5);
    const gp_XYZ bend = gp_XYZ(-cos, -sin, 0) * (step * step / 20);
    for (int k = i == 0 ? 0 : -2; k <= (i == spans ? 0 : 2); k++) {
      poles(5 * i + k) = point + speed * k + bend * (std::abs(k) == 2);
    }
    knots(i) = double(i) / spans;
    multiplicities(i) = i == 0 || i == spans ? 6 : 5;
  }
  occ::handle<Geom_BSplineCurve> helix = new Geom_BSplineCurve(poles, knots, multiplicities, 5);
  for (int knot = 2; knot <= spans; knot++) helix->RemoveKnot(knot, 3, Precision::Confusion());
  return helix;
}

occ::handle<Geom_BSplineCurve> splineOf(const TopoDS_Edge& edge) {
  double first = 0, last = 0;
  const occ::handle<Geom_Curve> curve = BRep_Tool::Curve(edge, first, last);
  occ::handle<Geom_BSplineCurve> spline = GeomConvert::CurveToBSplineCurve(
      new Geom_TrimmedCurve(curve, first, last), Convert_QuasiAngular);
  if (spline->IsPeriodic()) spline->SetNotPeriodic();
  return spline;
}

// A screw motion is linear in the unit helix, so the poles of the two curves multiply.
TopoDS_Face sideOf(const Geom_BSplineCurve& edge, const Geom_BSplineCurve& helix) {
  NCollection_Array2<gp_Pnt> poles(1, edge.NbPoles(), 1, helix.NbPoles());
  NCollection_Array2<double> weights(1, edge.NbPoles(), 1, helix.NbPoles());
  for (int i = 1; i <= edge.NbPoles(); i++) {
    for (int j = 1; j <= helix.NbPoles(); j++) {
      const gp_Pnt p = edge.Pole(i), h = helix.Pole(j);
      poles(i, j) = {p.X() * h.X() - p.Y() * h.Y(), p.X() * h.Y() + p.Y() * h.X(), p.Z() + h.Z()};
      weights(i, j) = edge.Weight(i);
    }
  }
  const occ::handle<Geom_Surface> surface =
      new Geom_BSplineSurface(poles, weights, edge.Knots(), helix.Knots(), edge.Multiplicities(),
                              helix.Multiplicities(), edge.Degree(), helix.Degree());
  return BRepBuilderAPI_MakeFace(surface, Precision::Confusion());
}

// The first cap looks against the way that it moves.
bool facesInward(const TopoDS_Shape& shell, const TopoDS_Shape& cap, double radians, double rise) {
  const Elements faces = elementsOf(shell, TopAbs_FACE);
  GProp_GProps props;
  BRepGProp::SurfaceProperties(cap, props);
  const gp_Pnt at = props.CentreOfMass();
  const gp_Vec motion(-at.Y() * radians, at.X() * radians, rise);
  return motion.Dot(normalOf(faces.FindKey(faces.FindIndex(cap))).value()) > 0;
}

TopoDS_Shape screwed(const TopoDS_Shape& face, double radians, double rise) {
  gp_Trsf toEnd;
  toEnd.SetRotation(gp::OZ(), radians);
  toEnd.SetTranslationPart(gp_Vec(0, 0, rise));
  BRepBuilderAPI_Sewing sewing(kSewingGap);
  sewing.Add(face);
  sewing.Add(BRepBuilderAPI_Transform(face, toEnd, true).Shape());
  const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(radians) / kFace - 1e-9)));
  for (int i = 0; i < pieces; i++) {
    const auto helix = unitHelix(radians * i / pieces, radians * (i + 1) / pieces, rise / radians);
    for (const TopoDS_Shape& edge : listOf(face, TopAbs_EDGE)) {
      sewing.Add(sideOf(*splineOf(TopoDS::Edge(edge)), *helix));
    }
  }
  sewing.Perform();
  if (sewing.NbFreeEdges() > 0 || sewing.SewedShape().ShapeType() != TopAbs_SHELL) {
    throw std::runtime_error("its sides do not close");
  }
  TopoDS_Shape shell = sewing.SewedShape();
  if (facesInward(shell, sewing.Modified(face), radians, rise)) shell.Reverse();
  return BRepBuilderAPI_MakeSolid(TopoDS::Shell(shell)).Solid();
}

}  // namespace

NATIVE(jlong, Sweeps, makeScrew)(JNIEnv* env, jclass, jlong profile, jdouble radians,
                                 jdouble rise) {
  return guarded(env, [&] {
    std::vector<TopoDS_Shape> solids;
    for (const TopoDS_Shape& face : listOf(shapeAt(profile), TopAbs_FACE)) {
      solids.push_back(screwed(face, radians, rise));
    }
    return hold(gathered(solids));
  });
}
