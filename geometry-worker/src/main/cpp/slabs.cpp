// Booleans of prisms that run the same way for the same length, done on their caps alone.
#include <BRepBuilderAPI_Transform.hxx>
#include <algorithm>

#include "booleans.h"
#include "prisms.h"

using namespace bridge;

namespace {

// The cap of a tool on the plane of the base's, if the tool spans the base as the operation needs.
std::optional<TopoDS_Shape> capOf(const std::vector<Prism>& tool, const Prism& base, bool exactly) {
  for (const Prism& prism : tool) {
    if (!prism.axis.IsParallel(base.axis, kAligned)) continue;
    const bool along = prism.axis.Dot(base.axis) > 0;
    const double below = base.from - (along ? prism.from : -prism.to);
    const double above = (along ? prism.to : -prism.from) - base.to;
    if (std::min(below, above) < -kFlush || (exactly && std::max(below, above) > kFlush)) return {};
    gp_Trsf lift;
    lift.SetTranslation(gp_Vec(base.axis) * (base.from - levelOf(prism.bottom, base.axis)));
    const TopoDS_Shape cap = BRepBuilderAPI_Transform(prism.bottom, lift, true).Shape();
    return along ? cap : cap.Reversed();
  }
  return {};
}

}  // namespace

std::optional<TopoDS_Shape> bridge::combinedInPlane(BOPAlgo_Operation operation,
                                                    const TopoDS_Shape& base,
                                                    const std::vector<TopoDS_Shape>& tools) {
  const std::vector<Prism> ways = prismsOf(base);
  if (ways.empty()) return {};
  std::vector<std::vector<Prism>> toolWays;
  for (const TopoDS_Shape& tool : tools) toolWays.push_back(prismsOf(tool));
  for (const Prism& prism : ways) {
    std::vector<TopoDS_Shape> caps;
    for (const std::vector<Prism>& tool : toolWays) {
      const std::optional<TopoDS_Shape> cap = capOf(tool, prism, operation == BOPAlgo_FUSE);
      if (!cap) break;
      caps.push_back(*cap);
    }
    if (caps.size() < tools.size()) continue;
    try {
      return soundPrism(unified(combined(operation, prism.bottom, caps, Step::kAside)),
                        gp_Vec(prism.axis) * (prism.to - prism.from));
    } catch (const std::exception&) {
      // The general way may do better, and reports what it cannot do.
      return {};
    }
  }
  return {};
}
