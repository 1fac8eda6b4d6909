#include <BRepBndLib.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepGProp.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <GProp_GProps.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Compound.hxx>
#include <array>

#include "bridge.h"

using namespace bridge;

namespace {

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

}  // namespace

NATIVE(jdoubleArray, ShapeProperties, volumeMoments)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] {
    // Loose faces beside the solids enclose nothing.
    BRep_Builder builder;
    TopoDS_Compound solids;
    builder.MakeCompound(solids);
    for (TopExp_Explorer it(shapeAt(shape), TopAbs_SOLID); it.More(); it.Next()) {
      builder.Add(solids, it.Current());
    }
    GProp_GProps props;
    BRepGProp::VolumeProperties(solids, props);
    return momentsToJava(env, props);
  });
}

NATIVE(jdoubleArray, ShapeProperties, areaMoments)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] {
    GProp_GProps props;
    BRepGProp::SurfaceProperties(shapeAt(shape), props);
    return momentsToJava(env, props);
  });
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
      if (!covers(box, loose)) BRepBndLib::AddOptimal(it.Current(), box, false, false);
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
