// Fillets, chamfers and shells.
#include <BRepAdaptor_Surface.hxx>
#include <BRepAlgoAPI_Defeaturing.hxx>
#include <BRepAlgoAPI_Section.hxx>
#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_MakeSolid.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepFilletAPI_MakeChamfer.hxx>
#include <BRepFilletAPI_MakeFillet.hxx>
#include <BRepLProp_SLProps.hxx>
#include <BRepOffsetAPI_MakeOffsetShape.hxx>
#include <BRepOffsetAPI_MakeThickSolid.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <Geom_OffsetSurface.hxx>
#include <Geom_RectangularTrimmedSurface.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>
#include <algorithm>
#include <stdexcept>

#include "booleans.h"
#include "prisms.h"
#include "profiles.h"
#include "trail.h"

using namespace bridge;

namespace {

constexpr double kOffsetTolerance = 1e-4;

// OCCT can hand back the solid unchanged. A true shell has lost at least this share of it.
constexpr double kLeastHollow = 1e-9;

// Edits each solid that has some of the elements, and keeps the others.
template <class Edit>
TopoDS_Shape eachSolid(const TopoDS_Shape& shape, TopAbs_ShapeEnum type,
                       const std::vector<TopoDS_Shape>& elements, Edit edit) {
  std::vector<TopoDS_Shape> solids;
  for (const TopoDS_Shape& solid : listOf(shape, TopAbs_SOLID)) {
    const Elements own = elementsOf(solid, type);
    std::vector<TopoDS_Shape> chosen;
    for (const TopoDS_Shape& element : elements) {
      if (own.Contains(element)) chosen.push_back(element);
    }
    const TopoDS_Shape edited = chosen.empty() && !elements.empty() ? solid : edit(solid, chosen);
    const std::vector<TopoDS_Shape> made = listOf(edited, TopAbs_SOLID);
    if (made.empty()) throw std::runtime_error("it leaves loose faces");
    solids.insert(solids.end(), made.begin(), made.end());
  }
  return gathered(solids);
}

Bnd_Box boxOf(const TopoDS_Shape& shape) {
  Bnd_Box box;
  BRepBndLib::Add(shape, box, false);
  return box;
}

// OCCT gives back only the shells that it has blended, which would fill a sealed cavity.
TopoDS_Shape withOtherShells(const TopoDS_Shape& made, const TopoDS_Shape& solid,
                             const std::vector<TopoDS_Shape>& edges) {
  const std::vector<TopoDS_Shape> before = listOf(solid, TopAbs_SHELL),
                                  after = listOf(made, TopAbs_SHELL);
  if (after.size() >= before.size()) return made;
  const Elements kept = elementsOf(made, TopAbs_FACE);
  BRepBuilderAPI_MakeSolid whole;
  for (const TopoDS_Shape& shell : after) whole.Add(TopoDS::Shell(shell));
  for (const TopoDS_Shape& shell : before) {
    const Elements own = elementsOf(shell, TopAbs_EDGE);
    if (std::ranges::none_of(edges, [&](const auto& edge) { return own.Contains(edge); }) &&
        !kept.Contains(listOf(shell, TopAbs_FACE).front())) {
      whole.Add(TopoDS::Shell(shell));
    }
  }
  return whole.Solid();
}

// OCCT trims only the faces beside a blend. It does not notice one that breaks into a cavity or a
// hole, and nor does its check of the result.
bool runsThroughOtherFaces(const TopoDS_Shape& solid, const TopoDS_Shape& blended,
                           BRepFilletAPI_LocalOperation& blend) {
  const Elements result = elementsOf(blended, TopAbs_FACE);
  Elements old;
  std::vector<TopoDS_Shape> untouched, made, near;
  for (const TopoDS_Shape& face : listOf(solid, TopAbs_FACE)) {
    if (result.Contains(face)) untouched.push_back(face);
    old.Add(face);
    for (const TopoDS_Shape& trimmed : blend.Modified(face)) old.Add(trimmed);
  }
  std::vector<Bnd_Box> boxes;
  for (int i = 1; i <= result.Extent(); i++) {
    if (old.Contains(result(i))) continue;
    made.push_back(result(i));
    boxes.push_back(boxOf(result(i)));
  }
  for (const TopoDS_Shape& face : untouched) {
    const Bnd_Box box = boxOf(face);
    if (std::ranges::any_of(boxes, [&](const Bnd_Box& each) { return !each.IsOut(box); }))
      near.push_back(face);
  }
  if (near.empty()) return false;
  BRepAlgoAPI_Section section(gathered(made), gathered(near), false);
  section.SetNonDestructive(true);
  section.Build();
  return section.IsDone() && !section.SectionEdges().IsEmpty();
}

template <class Blend>
TopoDS_Shape blended(const TopoDS_Shape& solid, const std::vector<TopoDS_Shape>& edges,
                     double size) {
  Blend blend(solid);
  for (const TopoDS_Shape& edge : edges) blend.Add(size, TopoDS::Edge(edge));
  blend.Build();
  if (!blend.IsDone()) throw std::runtime_error("it does not fit the faces beside an edge");
  const TopoDS_Shape result = withOtherShells(blend.Shape(), solid, edges);
  if (runsThroughOtherFaces(solid, result, blend))
    throw std::runtime_error("it breaks through to another face");
  follow(blend);
  return result;
}

// The upright edges of a prism are the corners of its cap. Blending those is quicker, and can also
// use up a whole side, which OCCT's blend of a solid cannot.
std::optional<TopoDS_Shape> blendedInPlane(const TopoDS_Shape& solid,
                                           const std::vector<TopoDS_Shape>& edges, double size,
                                           bool round) {
  for (const Prism& prism : prismsOf(solid)) {
    const Elements onCap = elementsOf(prism.bottom, TopAbs_VERTEX);
    std::vector<TopoDS_Shape> corners;
    for (const TopoDS_Shape& edge : edges) {
      const TopoDS_Vertex a = TopExp::FirstVertex(TopoDS::Edge(edge)),
                          b = TopExp::LastVertex(TopoDS::Edge(edge));
      if (onCap.Contains(a) != onCap.Contains(b)) corners.push_back(onCap.Contains(a) ? a : b);
    }
    if (corners.size() != edges.size() || prism.bottom.NbChildren() > 1) continue;
    gp_Trsf toPlane = upright(prism.axis);
    toPlane.SetTranslationPart(gp_Vec(0, 0, -prism.from));
    BRepBuilderAPI_Transform laid(prism.bottom, toPlane, true);
    for (TopoDS_Shape& corner : corners) corner = laid.ModifiedShape(corner);
    try {
      const TopoDS_Shape cap = blendedCorners(laid.Shape(), corners, size, round);
      const TopoDS_Shape back = BRepBuilderAPI_Transform(cap, toPlane.Inverted(), true).Shape();
      return soundPrism(back, gp_Vec(prism.axis) * (prism.to - prism.from));
    } catch (const std::exception&) {
      // The general way takes any curve, and reports what it cannot do.
    }
  }
  return {};
}

// OCCT leaves some analytic faces, such as the wall behind a fillet as wide as its corner, on an
// offset surface, which comes back from STEP on the wrong side. Its parameters are the same.
void makeOffsetsAnalytic(const TopoDS_Shape& shape) {
  BRep_Builder builder;
  for (TopExp_Explorer faces(shape, TopAbs_FACE); faces.More(); faces.Next()) {
    const TopoDS_Face face = TopoDS::Face(faces.Current().Oriented(TopAbs_FORWARD));
    TopLoc_Location place;
    const occ::handle<Geom_Surface> old = BRep_Tool::Surface(face, place);
    const auto trimmed = occ::down_cast<Geom_RectangularTrimmedSurface>(old);
    const auto offset = occ::down_cast<Geom_OffsetSurface>(trimmed ? trimmed->BasisSurface() : old);
    const occ::handle<Geom_Surface> analytic = offset ? offset->Surface() : nullptr;
    if (!analytic) continue;
    for (TopExp_Explorer edges(face, TopAbs_EDGE); edges.More(); edges.Next()) {
      const TopoDS_Edge edge = TopoDS::Edge(edges.Current().Oriented(TopAbs_FORWARD));
      double first, last;
      const auto back = BRep_Tool::CurveOnSurface(TopoDS::Edge(edge.Reversed()), face, first, last);
      const auto forth = BRep_Tool::CurveOnSurface(edge, face, first, last);
      if (BRep_Tool::IsClosed(edge, face)) {
        builder.UpdateEdge(edge, forth, back, analytic, place, 0);
      } else {
        builder.UpdateEdge(edge, forth, analytic, place, 0);
      }
      builder.Range(edge, analytic, place, first, last);
    }
    builder.UpdateFace(face, analytic, place, BRep_Tool::Tolerance(face));
  }
}

TopoDS_Shape opened(const TopoDS_Shape& solid, const std::vector<TopoDS_Shape>& faces,
                    double thickness, GeomAbs_JoinType join) {
  BRepOffsetAPI_MakeThickSolid shell;
  shell.MakeThickSolidByJoin(solid, linked(faces), -thickness, kOffsetTolerance, BRepOffset_Skin,
                             join == GeomAbs_Intersection, false, join);
  if (!shell.IsDone() || shell.Shape().IsNull())
    throw std::runtime_error("the inner walls do not meet");
  makeOffsetsAnalytic(shell.Shape());
  const Elements kept = elementsOf(shell.Shape(), TopAbs_FACE);
  advanceTrail([&](const TopoDS_Shape& element) {
    return kept.Contains(element) ? ShapeList() : shell.Modified(element);
  });
  return shell.Shape();
}

// Whether a face is an outer fillet that shrinks to nothing behind a wall this thick.
bool vanishes(const TopoDS_Shape& face, double thickness) {
  const BRepAdaptor_Surface surface(TopoDS::Face(face));
  const GeomAbs_SurfaceType type = surface.GetType();
  if (type != GeomAbs_Cylinder && type != GeomAbs_Sphere && type != GeomAbs_Torus) return false;
  BRepLProp_SLProps middle(surface, (surface.FirstUParameter() + surface.LastUParameter()) / 2,
                           (surface.FirstVParameter() + surface.LastVParameter()) / 2, 2,
                           Precision::Confusion());
  if (!middle.IsCurvatureDefined()) return false;
  const double bulge =
      face.Orientation() == TopAbs_REVERSED ? middle.MaxCurvature() : -middle.MinCurvature();
  return bulge * (thickness + kOffsetTolerance) >= 1;
}

// The solid whose offset is the hollow. OCCT cannot offset fillets that vanish, so they go first.
class Core {
 public:
  Core(const TopoDS_Shape& solid, double thickness) : shape_(solid) {
    std::vector<TopoDS_Shape> fillets = listOf(solid, TopAbs_FACE);
    std::erase_if(fillets, [&](const TopoDS_Shape& face) { return !vanishes(face, thickness); });
    if (fillets.empty()) return;
    BRepAlgoAPI_Defeaturing removal;
    removal.SetShape(solid);
    removal.AddFacesToRemove(linked(fillets));
    removal.Build();
    if (removal.HasErrors() || removal.HasWarnings()) return;
    const std::vector<TopoDS_Shape> solids = listOf(removal.Shape(), TopAbs_SOLID);
    if (solids.size() != 1) return;
    shape_ = solids.front();
    history_ = removal.History();
  }

  const TopoDS_Shape& shape() const { return shape_; }

  TopoDS_Shape faceFor(const TopoDS_Shape& face) const {
    return history_.IsNull() || history_->Modified(face).IsEmpty()
               ? face
               : history_->Modified(face).First();
  }

 private:
  TopoDS_Shape shape_;
  Handle(BRepTools_History) history_;
};

// Hollows first and opens flat faces afterwards, which also works where they end in fillets.
TopoDS_Shape carved(const TopoDS_Shape& solid, const std::vector<TopoDS_Shape>& faces,
                    double thickness, GeomAbs_JoinType join) {
  const Core core(solid, thickness);
  BRepOffsetAPI_MakeOffsetShape offset;
  offset.PerformByJoin(core.shape(), -thickness, kOffsetTolerance, BRepOffset_Skin,
                       join == GeomAbs_Intersection, false, join);
  if (!offset.IsDone() || offset.Shape().IsNull())
    throw std::runtime_error("the inner walls do not meet");
  BRepBuilderAPI_MakeSolid hollow(TopoDS::Solid(solid));
  for (const TopoDS_Shape& wall : listOf(offset.Shape(), TopAbs_SHELL)) {
    hollow.Add(TopoDS::Shell(wall.Reversed()));
  }
  std::vector<TopoDS_Shape> openings;
  for (const TopoDS_Shape& face : faces) {
    const std::optional<gp_Dir> normal = normalOf(face);
    const ShapeList inner = offset.Generated(core.faceFor(face));
    if (!normal || inner.IsEmpty()) throw std::runtime_error("that face cannot be left open");
    for (const TopoDS_Shape& each : inner)
      openings.push_back(extruded(each, gp_Vec(*normal) * thickness));
  }
  return combined(BOPAlgo_CUT, hollow.Shape(), openings);
}

}  // namespace

NATIVE(jbyteArray, Blends, blend)(JNIEnv* env, jclass, jlong handle, jintArray indices,
                                  jdouble size, jboolean round) {
  return guarded(env, [&] {
    bool sound = true;
    const auto edit = [&](const TopoDS_Shape& solid, const auto& edges) {
      // The short way leaves no history.
      const auto quick = trailing() ? std::nullopt : blendedInPlane(solid, edges, size, round);
      if (quick) return *quick;
      sound = false;
      return round ? blended<BRepFilletAPI_MakeFillet>(solid, edges, size)
                   : blended<BRepFilletAPI_MakeChamfer>(solid, edges, size);
    };
    const TopoDS_Shape& shape = shapeAt(handle);
    Packet packet;
    packet.putHandle(
        hold(eachSolid(shape, TopAbs_EDGE, elementsAt(env, shape, TopAbs_EDGE, indices), edit)));
    packet.putInt(sound);
    return toJava(env, packet.bytes());
  });
}

NATIVE(jlong, Blends, hollow)(JNIEnv* env, jclass, jlong handle, jintArray indices,
                              jdouble thickness, jboolean sharp, jboolean carve) {
  return guarded(env, [&] {
    const TopoDS_Shape& shape = shapeAt(handle);
    const GeomAbs_JoinType join = sharp ? GeomAbs_Intersection : GeomAbs_Arc;
    return hold(eachSolid(shape, TopAbs_FACE, elementsAt(env, shape, TopAbs_FACE, indices),
                          [&](const TopoDS_Shape& solid, const auto& faces) {
                            const double full = volumeOf(solid);
                            const TopoDS_Shape walls = faces.empty() || carve
                                                           ? carved(solid, faces, thickness, join)
                                                           : opened(solid, faces, thickness, join);
                            const double left = volumeOf(walls);
                            if (left <= 0 || left > full * (1 - kLeastHollow)) {
                              throw std::runtime_error("walls that thick leave no hollow");
                            }
                            return walls;
                          }));
  });
}
