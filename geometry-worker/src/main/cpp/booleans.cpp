#include "booleans.h"

#include <BRepAlgoAPI_BooleanOperation.hxx>
#include <BRepGProp.hxx>
#include <GProp_GProps.hxx>
#include <ShapeUpgrade_UnifySameDomain.hxx>
#include <TopoDS_Iterator.hxx>
#include <array>
#include <sstream>
#include <stdexcept>

#include "prisms.h"
#include "trail.h"

using namespace bridge;

namespace {

// In the order of Booleans.Kind.
constexpr std::array kOperations{BOPAlgo_CUT, BOPAlgo_FUSE, BOPAlgo_COMMON};

TopoDS_Shape unwrapped(TopoDS_Shape shape) {
  while (shape.ShapeType() == TopAbs_COMPOUND && shape.NbChildren() == 1) {
    shape = TopoDS_Shape(TopoDS_Iterator(shape).Value());
  }
  return shape;
}

}  // namespace

TopoDS_Shape bridge::combined(BOPAlgo_Operation operation, const TopoDS_Shape& base,
                              const std::vector<TopoDS_Shape>& tools, Step step) {
  if (tools.empty()) return base;
  const bool followed = step == Step::kFollowed && trailing();
  BRepAlgoAPI_BooleanOperation boolean;
  boolean.SetOperation(operation);
  boolean.SetArguments(linked({base}));
  boolean.SetTools(linked(tools));
  boolean.SetRunParallel(true);
  boolean.SetToFillHistory(followed);
  boolean.SetNonDestructive(step == Step::kAside);
  boolean.SetCheckInverted(false);
  boolean.Build();
  if (boolean.HasErrors()) {
    std::ostringstream errors;
    boolean.DumpErrors(errors);
    throw std::runtime_error(errors.str());
  }
  if (followed) follow(boolean);
  return unwrapped(boolean.Shape());
}

TopoDS_Shape bridge::unified(const TopoDS_Shape& shape) {
  ShapeUpgrade_UnifySameDomain unify(shape, true, true, false);
  unify.Build();
  follow(*unify.History());
  return unwrapped(unify.Shape());
}

double bridge::volumeOf(const TopoDS_Shape& shape) {
  GProp_GProps props;
  BRepGProp::VolumeProperties(shape, props);
  return props.Mass();
}

NATIVE(jlong, Booleans, apply)(JNIEnv* env, jclass, jint kind, jlong base, jlongArray tools) {
  return guarded(env, [&] {
    return hold(combined(kOperations.at(kind), shapeAt(base), shapesOf(env, tools)));
  });
}

NATIVE(jbyteArray, Booleans, applyAndMerge)(JNIEnv* env, jclass, jint kind, jlong base,
                                            jlongArray handles) {
  return guarded(env, [&] {
    const BOPAlgo_Operation operation = kOperations.at(kind);
    std::vector<TopoDS_Shape> tools = shapesOf(env, handles);
    const TopoDS_Shape start = operation == BOPAlgo_COMMON
                                   ? shapeAt(base)
                                   : stamped(shapeAt(base), tools, operation == BOPAlgo_CUT);
    Packet packet;
    packet.putHandle(hold(tools.empty() ? start : unified(combined(operation, start, tools))));
    packet.putInt(tools.empty());
    return toJava(env, packet.bytes());
  });
}
