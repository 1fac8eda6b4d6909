#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepClass_FaceClassifier.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <algorithm>
#include <array>

#include "bridge.h"
#include "moments.h"

using namespace bridge;

namespace {

// Points along each side of the grid from which the search for a face's peaks starts.
constexpr int kGridPoints = 17;

// How often that search halves its step.
constexpr int kHalvings = 20;

jdoubleArray momentsToJava(JNIEnv* env, const GProp_GProps& props) {
  const gp_Pnt center = props.CentreOfMass();
  const gp_Mat inertia = props.MatrixOfInertia();
  std::vector<double> values{props.Mass(), center.X(), center.Y(), center.Z()};
  for (int row = 1; row <= 3; row++) {
    for (int column = 1; column <= 3; column++) values.push_back(inertia(row, column));
  }
  return toJava(env, values);
}

bool covers(const Bnd_Box& outer, const Bnd_Box& inner) {
  return !inner.IsVoid() && !outer.IsOut(inner.CornerMin()) && !outer.IsOut(inner.CornerMax());
}

// Climbs from a place on a surface to where it reaches farthest in a direction.
gp_Pnt2d peakOf(const BRepAdaptor_Surface& surface, gp_Pnt2d at, gp_XY step, const gp_XYZ& way) {
  double best = surface.Value(at.X(), at.Y()).XYZ().Dot(way);
  for (int round = 0; round < kHalvings; round++, step /= 2) {
    const gp_Pnt2d from = at;
    for (int across : {-1, 0, 1}) {
      for (int up : {-1, 0, 1}) {
        const double u = std::clamp(from.X() + across * step.X(), surface.FirstUParameter(),
                                    surface.LastUParameter());
        const double v = std::clamp(from.Y() + up * step.Y(), surface.FirstVParameter(),
                                    surface.LastVParameter());
        const double reach = surface.Value(u, v).XYZ().Dot(way);
        if (reach > best) {
          best = reach;
          at.SetCoord(u, v);
        }
      }
    }
  }
  return at;
}

// OCCT's tight box can stop short of the bulge of a B-spline surface.
void addPeaks(const TopoDS_Face& face, Bnd_Box& box) {
  if (BRep_Tool::Surface(face).IsNull()) return;
  const BRepAdaptor_Surface surface(face);
  if (surface.GetType() != GeomAbs_BSplineSurface) return;
  const gp_XY first(surface.FirstUParameter(), surface.FirstVParameter());
  const gp_XY step =
      (gp_XY(surface.LastUParameter(), surface.LastVParameter()) - first) / (kGridPoints - 1);
  std::vector<std::pair<gp_XY, gp_XYZ>> grid;
  for (int i = 0; i < kGridPoints * kGridPoints; i++) {
    const gp_XY at = first + gp_XY(i / kGridPoints * step.X(), i % kGridPoints * step.Y());
    grid.emplace_back(at, surface.Value(at.X(), at.Y()).XYZ());
  }
  for (const gp_Dir& way : {gp::DX(), gp::DY(), gp::DZ(), -gp::DX(), -gp::DY(), -gp::DZ()}) {
    const auto reach = [&](const auto& sample) { return sample.second.Dot(way.XYZ()); };
    const gp_Pnt2d peak = peakOf(surface, std::ranges::max(grid, {}, reach).first, step, way.XYZ());
    const gp_Pnt point = surface.Value(peak.X(), peak.Y());
    if (box.IsOut(point) &&
        BRepClass_FaceClassifier(face, peak, Precision::PConfusion()).State() == TopAbs_IN) {
      box.Add(point);
    }
  }
}

}  // namespace

NATIVE(jdoubleArray, ShapeProperties, volumeMoments)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] { return momentsToJava(env, volumeMomentsOf(shapeAt(shape))); });
}

NATIVE(jdoubleArray, ShapeProperties, areaMoments)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] { return momentsToJava(env, areaMomentsOf(shapeAt(shape))); });
}

NATIVE(jdoubleArray, ShapeProperties, corners)(JNIEnv* env, jclass, jlong handle) {
  return guarded(env, [&] {
    const TopoDS_Shape& shape = shapeAt(handle);
    Bnd_Box box;
    for (TopExp_Explorer it(shape, TopAbs_VERTEX); it.More(); it.Next()) {
      box.Add(BRep_Tool::Pnt(TopoDS::Vertex(it.Current())));
    }
    // A tight box is costly, so only faces whose loose box sticks out get one.
    for (TopExp_Explorer it(shape, TopAbs_FACE); it.More(); it.Next()) {
      Bnd_Box loose;
      BRepBndLib::Add(it.Current(), loose, false);
      if (covers(box, loose)) continue;
      BRepBndLib::AddOptimal(it.Current(), box, false, false);
      addPeaks(TopoDS::Face(it.Current()), box);
    }
    box.SetGap(0);
    const gp_Pnt min = box.CornerMin(), max = box.CornerMax();
    return toJava(env, std::array{min.X(), min.Y(), min.Z(), max.X(), max.Y(), max.Z()});
  });
}

NATIVE(jintArray, ShapeProperties, count)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] {
    std::vector<jint> counts;
    for (TopAbs_ShapeEnum type : {TopAbs_SOLID, TopAbs_FACE, TopAbs_EDGE, TopAbs_VERTEX}) {
      NCollection_IndexedMap<TopoDS_Shape, TopTools_ShapeMapHasher> distinct;
      TopExp::MapShapes(shapeAt(shape), type, distinct);
      counts.push_back(distinct.Extent());
    }
    return toJava(env, counts);
  });
}

NATIVE(jboolean, ShapeProperties, check)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] { return BRepCheck_Analyzer(shapeAt(shape), true, true).IsValid(); });
}
