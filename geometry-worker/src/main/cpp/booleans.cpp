#include <BRepAlgoAPI_BooleanOperation.hxx>
#include <ShapeUpgrade_UnifySameDomain.hxx>
#include <TopoDS_Iterator.hxx>
#include <array>
#include <sstream>
#include <stdexcept>

#include "bridge.h"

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

NATIVE(jlong, Booleans, apply)(JNIEnv* env, jclass, jint kind, jlong base, jlongArray tools) {
  return guarded(env, [&] {
    NCollection_List<TopoDS_Shape> arguments, toolList;
    arguments.Append(shapeAt(base));
    for (const TopoDS_Shape& tool : shapesOf(env, tools)) toolList.Append(tool);
    BRepAlgoAPI_BooleanOperation boolean;
    boolean.SetOperation(kOperations.at(kind));
    boolean.SetArguments(arguments);
    boolean.SetTools(toolList);
    boolean.SetRunParallel(true);
    boolean.SetToFillHistory(false);
    boolean.SetCheckInverted(false);
    boolean.Build();
    if (boolean.HasErrors()) {
      std::ostringstream errors;
      boolean.DumpErrors(errors);
      throw std::runtime_error(errors.str());
    }
    return hold(unwrapped(boolean.Shape()));
  });
}

NATIVE(jlong, Booleans, unify)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] {
    ShapeUpgrade_UnifySameDomain unify(shapeAt(shape), true, true, false);
    unify.Build();
    return hold(unify.Shape());
  });
}
