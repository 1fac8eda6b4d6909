#include "booleans.h"

#include <BRepAlgoAPI_BooleanOperation.hxx>
#include <ShapeUpgrade_UnifySameDomain.hxx>
#include <TopoDS_Iterator.hxx>
#include <array>
#include <sstream>
#include <stdexcept>

#include "moments.h"
#include "prisms.h"
#include "sieve.h"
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

template <class Algorithm>
void requireSuccess(const Algorithm& algorithm) {
  if (!algorithm.HasErrors()) return;
  std::ostringstream errors;
  algorithm.DumpErrors(errors);
  throw std::runtime_error(errors.str());
}

// A result that needs no intersection of solids, and no check. These ways leave no history.
std::optional<TopoDS_Shape> shortCut(BOPAlgo_Operation operation, const TopoDS_Shape& base,
                                     const std::vector<TopoDS_Shape>& tools) {
  if (trailing()) return {};
  const std::optional<TopoDS_Shape> flat = combinedInPlane(operation, base, tools);
  if (flat || operation != BOPAlgo_FUSE) return flat;
  std::vector<TopoDS_Shape> all{base};
  all.insert(all.end(), tools.begin(), tools.end());
  return stampedOnLargest(all);
}

}  // namespace

TopoDS_Shape bridge::combined(BOPAlgo_Operation operation, const TopoDS_Shape& base,
                              const std::vector<TopoDS_Shape>& tools, Step step) {
  if (tools.empty()) return base;
  const bool followed = step == Step::kFollowed && trailing();
  SievingFiller filler;
  filler.AddArgument(base);
  for (const TopoDS_Shape& tool : tools) filler.AddArgument(tool);
  filler.SetRunParallel(true);
  filler.SetNonDestructive(step == Step::kAside);
  filler.Perform();
  requireSuccess(filler);
  BRepAlgoAPI_BooleanOperation boolean(filler);
  boolean.SetOperation(operation);
  boolean.SetArguments(linked({base}));
  boolean.SetTools(linked(tools));
  boolean.SetRunParallel(true);
  boolean.SetToFillHistory(followed);
  boolean.SetNonDestructive(step == Step::kAside);
  boolean.SetCheckInverted(false);
  boolean.Build();
  requireSuccess(boolean);
  if (followed) follow(boolean);
  return unwrapped(boolean.Shape());
}

TopoDS_Shape bridge::unified(const TopoDS_Shape& shape) {
  ShapeUpgrade_UnifySameDomain unify(shape, true, true, false);
  unify.Build();
  follow(*unify.History());
  return unwrapped(unify.Shape());
}

double bridge::volumeOf(const TopoDS_Shape& shape) { return volumeMomentsOf(shape).Mass(); }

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
    const std::optional<TopoDS_Shape> sound =
        tools.empty() ? start : shortCut(operation, start, tools);
    Packet packet;
    packet.putHandle(hold(sound ? *sound : unified(combined(operation, start, tools))));
    packet.putInt(sound.has_value());
    return toJava(env, packet.bytes());
  });
}
