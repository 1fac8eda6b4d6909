#include <BRepCheck_Analyzer.hxx>
#include <TopExp.hxx>

#include "bridge.h"
#include "moments.h"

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

}  // namespace

NATIVE(jdoubleArray, ShapeProperties, volumeMoments)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] { return momentsToJava(env, volumeMomentsOf(shapeAt(shape))); });
}

NATIVE(jdoubleArray, ShapeProperties, areaMoments)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] { return momentsToJava(env, areaMomentsOf(shapeAt(shape))); });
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
