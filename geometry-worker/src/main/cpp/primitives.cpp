#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCone.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>
#include <BRepPrimAPI_MakeTorus.hxx>

#include "bridge.h"

using namespace bridge;

NATIVE(jlong, Primitives, makeBox)(JNIEnv* env, jclass, jdouble x, jdouble y, jdouble z) {
  return guarded(env, [&] { return hold(BRepPrimAPI_MakeBox(x, y, z).Shape()); });
}

NATIVE(jlong, Primitives, makeCylinder)(JNIEnv* env, jclass, jdouble radius, jdouble height) {
  return guarded(env, [&] { return hold(BRepPrimAPI_MakeCylinder(radius, height).Shape()); });
}

NATIVE(jlong, Primitives, makeSphere)(JNIEnv* env, jclass, jdouble radius) {
  return guarded(env, [&] { return hold(BRepPrimAPI_MakeSphere(radius).Shape()); });
}

NATIVE(jlong, Primitives, makeCone)(JNIEnv* env, jclass, jdouble base, jdouble top,
                                    jdouble height) {
  return guarded(env, [&] { return hold(BRepPrimAPI_MakeCone(base, top, height).Shape()); });
}

NATIVE(jlong, Primitives, makeTorus)(JNIEnv* env, jclass, jdouble ring, jdouble tube) {
  return guarded(env, [&] { return hold(BRepPrimAPI_MakeTorus(ring, tube).Shape()); });
}
