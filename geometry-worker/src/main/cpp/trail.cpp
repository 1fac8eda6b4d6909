#include "trail.h"

#include <set>

using namespace bridge;

namespace {

struct Trail;
thread_local Trail* current = nullptr;

struct Trail : Owned {
  // For each input and kind, what each of its elements has become so far.
  std::vector<std::vector<ShapeList>> rows;

  Trail() { current = this; }
  ~Trail() override { current = nullptr; }
};

}  // namespace

bool bridge::trailing() { return current != nullptr; }

void bridge::advanceTrail(const std::function<ShapeList(const TopoDS_Shape&)>& became) {
  if (!trailing()) return;
  for (std::vector<ShapeList>& row : current->rows) {
    for (ShapeList& heirs : row) {
      ShapeList next;
      for (const TopoDS_Shape& heir : heirs) {
        ShapeList changed = became(heir);
        if (changed.IsEmpty()) changed.Append(heir);
        next.Append(changed);
      }
      heirs = next;
    }
  }
}

NATIVE(jlong, Trail, open)(JNIEnv* env, jclass, jlongArray inputs) {
  return guarded(env, [&] {
    auto trail = std::make_unique<Trail>();
    for (const TopoDS_Shape& input : shapesOf(env, inputs)) {
      for (TopAbs_ShapeEnum type : kElementTypes) {
        std::vector<ShapeList>& row = trail->rows.emplace_back();
        for (const TopoDS_Shape& element : listOf(input, type)) row.emplace_back().Append(element);
      }
    }
    return handleOf(trail.release());
  });
}

NATIVE(jbyteArray, Trail, heirs)(JNIEnv* env, jclass, jlong trail, jlong result) {
  return guarded(env, [&] {
    std::vector<Elements> present;
    for (TopAbs_ShapeEnum type : kElementTypes)
      present.push_back(elementsOf(shapeAt(result), type));
    Packet packet;
    size_t kind = 0;
    for (const std::vector<ShapeList>& row : ownedAt<Trail>(trail).rows) {
      const Elements& elements = present[kind++ % present.size()];
      packet.putInt(static_cast<jint>(row.size()));
      for (const ShapeList& heirs : row) {
        std::set<jint> indices;
        for (const TopoDS_Shape& heir : heirs) indices.insert(elements.FindIndex(heir) - 1);
        indices.erase(-1);
        packet.putInt(static_cast<jint>(indices.size()));
        for (jint index : indices) packet.putInt(index);
      }
    }
    return toJava(env, packet.bytes());
  });
}
