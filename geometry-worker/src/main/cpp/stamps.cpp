// Holes, pockets and bosses, made by adding faces and wires where a boolean would find nothing
// else.
#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepLib.hxx>
#include <BRep_Builder.hxx>
#include <NCollection_DataMap.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Iterator.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>
#include <algorithm>
#include <list>

#include "profiles.h"
#include "shadows.h"
#include "trail.h"

using namespace bridge;

namespace {

using Shapes = std::vector<TopoDS_Shape>;

// Millimetres below which a step or a wall is left to OCCT, whose tolerances then decide.
constexpr double kSliver = 1e-4;

// Tools that overlap wait for the next round. A counterbore takes two.
constexpr int kRounds = 3;

// A stretch of a prism that changes the solid. At each end is a face of the solid, or none.
struct Stretch {
  double from, to;
  TopoDS_Shape below, above;
};

// Where a tool runs in material, if it cuts, or through air. None if that is not plain.
std::vector<Stretch> stretchesOf(const Prism& tool, const std::vector<Crossing>& crossings,
                                 bool cut) {
  std::vector<Stretch> stretches;
  Stretch open{tool.from, tool.to, {}, {}};
  bool changes = false;
  for (size_t i = 0; i < crossings.size(); i++) {
    const auto& [face, level, entersSolid] = crossings[i];
    const double inside = std::min(level - tool.from, tool.to - level);
    const bool clean = i == 0 || (entersSolid != crossings[i - 1].entersSolid &&
                                  level - crossings[i - 1].level > kSliver);
    if (!clean || (std::abs(inside) > kFlush && inside < kSliver)) return {};
    changes = entersSolid == cut;
    if (changes) {
      open = {level, tool.to, face, {}};
    } else if (level - open.from > kFlush) {
      stretches.push_back({open.from, level, open.below, face});
    }
  }
  if (changes && open.to - open.from > kFlush) stretches.push_back(open);
  // Between two faces, a hole in the tool would set an island free or seal a cavity.
  const bool encloses =
      tool.bottom.NbChildren() > 1 && std::ranges::any_of(stretches, [](const Stretch& each) {
        return !each.below.IsNull() && !each.above.IsNull();
      });
  return encloses ? std::vector<Stretch>() : stretches;
}

// Stamps that keep clear of each other, on one solid.
class Batch {
 public:
  Batch(const TopoDS_Shape& solid, bool cut) : solid_(solid), cut_(cut) {}

  bool stamp(const TopoDS_Shape& tool) {
    for (const Prism& prism : prismsOf(tool)) {
      Shadows& shadows = shadowsAlong(prism.axis);
      const Footprint footprint(prism, shadows.margin());
      const Taken room{prism.axis, footprint,
                       footprint.box.Transformed(upright(prism.axis).Inverted())};
      if (std::ranges::any_of(taken_, [&](const Taken& other) { return room.meets(other); }))
        continue;
      const std::vector<Stretch> stretches = stretchesOf(prism, shadows.crossings(footprint), cut_);
      for (const Stretch& stretch : stretches) add(tool, prism, stretch);
      if (stretches.empty()) continue;
      taken_.push_back(room);
      return true;
    }
    return false;
  }

  TopoDS_Shape result() const {
    BRep_Builder builder;
    TopoDS_Shell shell;
    builder.MakeShell(shell);
    for (const TopoDS_Shape& face : listOf(solid_, TopAbs_FACE)) {
      builder.Add(shell, pieces_.IsBound(face) ? pieces_(face).First() : face);
    }
    for (const TopoDS_Shape& face : added_) builder.Add(shell, face);
    shell.Closed(true);
    advanceTrail(
        [&](const TopoDS_Shape& old) { return pieces_.IsBound(old) ? pieces_(old) : ShapeList(); });
    TopoDS_Solid solid;
    builder.MakeSolid(solid);
    builder.Add(solid, shell);
    return solid;
  }

 private:
  struct Taken {
    gp_Dir axis;
    Footprint footprint;
    Bnd_Box box;

    bool meets(const Taken& other) const {
      if (box.IsOut(other.box)) return false;
      const auto &a = footprint.circle, &b = other.footprint.circle;
      return !a || !b || axis.XYZ().Subtracted(other.axis.XYZ()).Modulus() > 0 ||
             a->Location().Distance(b->Location()) <= a->Radius() + b->Radius();
    }
  };

  Shadows& shadowsAlong(const gp_Dir& axis) {
    for (Shadows& known : shadows_) {
      if (known.axis().XYZ().IsEqual(axis.XYZ(), 0)) return known;
    }
    return shadows_.emplace_back(solid_, axis);
  }

  void add(const TopoDS_Shape& tool, const Prism& prism, const Stretch& stretch) {
    TopoDS_Shape part = tool;
    if (std::abs(stretch.from - prism.from) > kFlush || std::abs(stretch.to - prism.to) > kFlush) {
      gp_Trsf lift;
      lift.SetTranslation(gp_Vec(prism.axis) * (stretch.from - prism.from));
      part = extruded(BRepBuilderAPI_Transform(prism.bottom, lift, true).Shape(),
                      gp_Vec(prism.axis) * (stretch.to - stretch.from));
    }
    for (const TopoDS_Shape& outward : listOf(part, TopAbs_FACE)) {
      const TopoDS_Shape face = cut_ ? outward.Reversed() : outward;
      TopoDS_Shape host;
      if (!runsAlong(face, prism.axis)) {
        host = 2 * levelOf(face, prism.axis) < stretch.from + stretch.to ? stretch.below
                                                                         : stretch.above;
      }
      if (host.IsNull()) {
        added_.push_back(face);
      } else {
        open(host, face);
      }
    }
  }

  // The cap looks against its host, so its outer wire is a hole there and its holes are islands.
  void open(const TopoDS_Shape& host, const TopoDS_Shape& cap) {
    BRep_Builder builder;
    if (!pieces_.IsBound(host)) {
      TopoDS_Shape copy = host.EmptyCopied();
      for (TopoDS_Iterator it(host); it.More(); it.Next()) builder.Add(copy, it.Value());
      pieces_.Bind(host, linked({copy}));
    }
    const std::vector<TopoDS_Wire> wires = wiresOf(cap);
    // Without curves on the plane, every later step would project these edges again.
    for (const TopoDS_Shape& edge : listOf(cap, TopAbs_EDGE)) {
      BRepLib::BuildPCurveForEdgeOnPlane(TopoDS::Edge(edge), TopoDS::Face(host));
    }
    builder.Add(pieces_(host).First(), wires.front());
    for (size_t i = 1; i < wires.size(); i++) {
      TopoDS_Shape island = host.EmptyCopied();
      builder.Add(island, wires[i]);
      pieces_(host).Append(island);
      added_.push_back(island);
    }
  }

  TopoDS_Shape solid_;
  bool cut_;
  std::list<Shadows> shadows_;
  std::vector<Taken> taken_;
  // For each face that was opened, what is left of it and then its islands.
  NCollection_DataMap<TopoDS_Shape, ShapeList, TopTools_ShapeMapHasher> pieces_;
  Shapes added_;
};

// A tool of several solids, such as a word, is stamped solid by solid.
Shapes solidsOf(const Shapes& tools) {
  Shapes solids;
  for (const TopoDS_Shape& tool : tools) {
    if (tool.ShapeType() == TopAbs_COMPOUND) {
      for (TopoDS_Iterator it(tool); it.More(); it.Next()) solids.push_back(it.Value());
    } else {
      solids.push_back(tool);
    }
  }
  return solids;
}

}  // namespace

TopoDS_Shape bridge::stamped(const TopoDS_Shape& base, Shapes& tools, bool cut) {
  if (base.ShapeType() != TopAbs_SOLID || base.NbChildren() != 1) return base;
  TopoDS_Shape solid = base;
  tools = solidsOf(tools);
  for (int count = 0; count < kRounds; count++) {
    Batch batch(solid, cut);
    Shapes left;
    for (const TopoDS_Shape& tool : tools) {
      if (tool.ShapeType() != TopAbs_SOLID || !batch.stamp(tool)) left.push_back(tool);
    }
    if (left.size() == tools.size()) break;
    solid = batch.result();
    tools = left;
  }
  return solid;
}

std::optional<TopoDS_Shape> bridge::stampedOnLargest(Shapes solids) {
  const auto largest = std::ranges::max_element(solids, {}, [](const TopoDS_Shape& solid) {
    Bnd_Box box;
    BRepBndLib::Add(solid, box, false);
    return box.SquareExtent();
  });
  if (largest == solids.begin()) return {};
  const TopoDS_Shape base = *largest;
  solids.erase(largest);
  const TopoDS_Shape whole = stamped(base, solids, false);
  return solids.empty() ? std::optional(whole) : std::nullopt;
}
