#include "topology.h"

using namespace bridge;

NATIVE(jlong, Topology, find)(JNIEnv* env, jclass, jlong shape, jint kind, jint index) {
  return guarded(env, [&]() -> jlong {
    const Elements elements = elementsOf(shapeAt(shape), kElementTypes.at(kind));
    return index < elements.Extent() ? hold(elements(index + 1)) : 0;
  });
}
