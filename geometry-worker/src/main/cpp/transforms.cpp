#include <BRepBuilderAPI_GTransform.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <gp_GTrsf.hxx>

#include "bridge.h"

using namespace bridge;

NATIVE(jlong, Transforms, locate)(JNIEnv* env, jclass, jlong shape, jdoubleArray rows) {
  return guarded(env, [&] {
    const gp_Trsf motion = transformOf(env, rows);
    return hold(motion.Form() == gp_Identity ? shapeAt(shape) : shapeAt(shape).Moved(motion));
  });
}

NATIVE(jlong, Transforms, copy)(JNIEnv* env, jclass, jlong shape, jdoubleArray rows) {
  return guarded(env, [&] {
    return hold(BRepBuilderAPI_Transform(shapeAt(shape), transformOf(env, rows), true).Shape());
  });
}

NATIVE(jlong, Transforms, distort)(JNIEnv* env, jclass, jlong shape, jdoubleArray rows) {
  return guarded(env, [&] {
    const std::vector<double> m = doublesOf(env, rows);
    const gp_GTrsf map(gp_Mat(m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10]),
                       gp_XYZ(m[3], m[7], m[11]));
    return hold(BRepBuilderAPI_GTransform(shapeAt(shape), map, true).Shape());
  });
}
