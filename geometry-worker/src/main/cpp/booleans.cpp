#include "booleans.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRepAlgoAPI_BooleanOperation.hxx>
#include <BRepGProp.hxx>
#include <BRepTools_Modifier.hxx>
#include <GProp_GProps.hxx>
#include <ShapeCustom_DirectModification.hxx>
#include <ShapeUpgrade_UnifySameDomain.hxx>
#include <TopoDS.hxx>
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

bool joinsCylindersOfBothHands(const ShapeList& faces) {
  const BRepAdaptor_Surface a(TopoDS::Face(faces.First()), false),
      b(TopoDS::Face(faces.Last()), false);
  return a.GetType() == GeomAbs_Cylinder && b.GetType() == GeomAbs_Cylinder &&
         a.Cylinder().Direct() != b.Cylinder().Direct() &&
         std::abs(a.Cylinder().Radius() - b.Cylinder().Radius()) < Precision::Confusion();
}

// Extruding and mirroring leave cylinders with left-handed axes, which OCCT fails to merge with
// right-handed ones.
TopoDS_Shape rightHanded(const TopoDS_Shape& shape) {
  const Owners edges = ownersOf(shape, TopAbs_EDGE, TopAbs_FACE);
  for (int i = 1; i <= edges.Extent(); i++) {
    if (edges(i).IsEmpty() || !joinsCylindersOfBothHands(edges(i))) continue;
    const BRepTools_Modifier turned(shape, new ShapeCustom_DirectModification);
    Elements all;
    TopExp::MapShapes(shape, all);
    advanceTrail([&](const TopoDS_Shape& element) {
      return all.Contains(element) ? linked({turned.ModifiedShape(element)}) : ShapeList();
    });
    return turned.ModifiedShape(shape);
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
  ShapeUpgrade_UnifySameDomain unify(rightHanded(shape), true, true, false);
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
