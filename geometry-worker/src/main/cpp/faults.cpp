#include <BRepCheck.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepCheck_Result.hxx>
#include <set>
#include <sstream>
#include <tuple>

#include "topology.h"

using namespace bridge;

namespace {

constexpr jint kWholeShape = -1;

// A status, and the kind and number of the element that has it.
using Faults = std::set<std::tuple<BRepCheck_Status, jint, jint>>;

void collect(const BRepCheck_Analyzer& analyzer, const TopoDS_Shape& part, jint kind, jint index,
             Faults& faults) {
  const occ::handle<BRepCheck_Result>& result = analyzer.Result(part);
  if (result.IsNull()) return;
  auto note = [&](const auto& statuses) {
    for (BRepCheck_Status status : statuses) {
      if (status != BRepCheck_NoError) faults.emplace(status, kind, index);
    }
  };
  note(result->Status());
  for (result->InitContextIterator(); result->MoreShapeInContext(); result->NextShapeInContext()) {
    note(result->StatusOnShape());
  }
}

}  // namespace

NATIVE(jbyteArray, Faults, analyze)(JNIEnv* env, jclass, jlong handle) {
  return guarded(env, [&] {
    const TopoDS_Shape& shape = shapeAt(handle);
    const BRepCheck_Analyzer analyzer(shape, true, true);
    Faults faults;
    for (jint kind = 0; kind < std::ssize(kElementTypes); kind++) {
      const Elements elements = elementsOf(shape, kElementTypes[kind]);
      for (int i = 1; i <= elements.Extent(); i++) {
        collect(analyzer, elements(i), kind, i - 1, faults);
        // Users cannot select a wire, so its faults are its face's.
        const Elements wires = elementsOf(elements(i), TopAbs_WIRE);
        for (int w = 1; w <= wires.Extent(); w++) collect(analyzer, wires(w), kind, i - 1, faults);
      }
    }
    for (TopAbs_ShapeEnum type : {TopAbs_SHELL, TopAbs_SOLID}) {
      const Elements parts = elementsOf(shape, type);
      for (int i = 1; i <= parts.Extent(); i++) collect(analyzer, parts(i), kWholeShape, 0, faults);
    }
    if (faults.empty() && !analyzer.IsValid()) faults.emplace(BRepCheck_CheckFail, kWholeShape, 0);
    Packet packet;
    packet.putInt(static_cast<jint>(faults.size()));
    for (const auto& [status, kind, index] : faults) {
      std::ostringstream name;
      BRepCheck::Print(status, name);
      packet.putText(name.str());
      packet.putInt(kind);
      packet.putInt(index);
    }
    return toJava(env, packet.bytes());
  });
}
