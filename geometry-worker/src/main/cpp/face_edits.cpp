// Editing a solid that has no recipe, by its faces.
#include "face_edits.h"

#include <BOPTools_AlgoTools.hxx>
#include <BOPTools_AlgoTools3D.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepAlgoAPI_Defeaturing.hxx>
#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepExtrema_DistShapeShape.hxx>
#include <BRepGProp_Face.hxx>
#include <BRepTools.hxx>
#include <BRepTools_ReShape.hxx>
#include <Bnd_Box.hxx>
#include <IntTools_Context.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Wire.hxx>
#include <algorithm>
#include <gp_Pln.hxx>
#include <stdexcept>

#include "booleans.h"
#include "prisms.h"
#include "trail.h"

using namespace bridge;

namespace {

// Millimetres within which a point lies on a face.
constexpr double kTouching = 1e-5;
// How far inside a mouth a section is taken, relative to the size of the mouth.
constexpr double kInset = 0.005;

bool touches(const TopoDS_Shape& shape, const gp_Pnt& point) {
  return BRepExtrema_DistShapeShape(BRepBuilderAPI_MakeVertex(point).Vertex(), shape).Value() <
         kTouching;
}

// A feature that meets the rest only in whole inner outlines goes by rubbing those out.
std::optional<TopoDS_Shape> rubbedOut(const TopoDS_Shape& shape, const Shapes& faces) {
  Elements feature;
  for (const TopoDS_Shape& face : faces) TopExp::MapShapes(face, feature);
  const auto belongs = [&](const TopoDS_Shape& part) { return feature.Contains(part); };
  BRepTools_ReShape edit;
  for (const TopoDS_Shape& face : listOf(shape, TopAbs_FACE)) {
    if (belongs(face)) {
      edit.Remove(face);
      continue;
    }
    for (const TopoDS_Shape& wire : listOf(face, TopAbs_WIRE)) {
      const Shapes edges = listOf(wire, TopAbs_EDGE);
      if (std::ranges::none_of(edges, belongs)) continue;
      if (!std::ranges::all_of(edges, belongs)) return {};
      if (wire.IsSame(BRepTools::OuterWire(TopoDS::Face(face)))) return {};
      edit.Remove(wire);
    }
  }
  const TopoDS_Shape plain = edit.Apply(shape);
  if (plain.IsNull() || !BRepCheck_Analyzer(plain).IsValid()) return {};
  follow(*edit.History());
  return plain;
}

std::optional<TopoDS_Shape> without(const TopoDS_Shape& shape, const Shapes& faces) {
  if (const std::optional<TopoDS_Shape> plain = rubbedOut(shape, faces)) return plain;
  BRepAlgoAPI_Defeaturing removal;
  removal.SetShape(shape);
  removal.AddFacesToRemove(linked(faces));
  removal.SetRunParallel(true);
  removal.SetToFillHistory(trailing());
  removal.Build();
  if (removal.HasErrors() || removal.HasWarnings()) return {};
  follow(removal);
  return gathered(listOf(removal.Shape(), TopAbs_SOLID));
}

TopoDS_Shape closed(const std::optional<TopoDS_Shape>& plain) {
  if (!plain) throw std::runtime_error("the neighbouring faces cannot close the gap");
  return *plain;
}

// One step of a hole or boss goes alone if it can. A teardrop cannot go without its roof.
TopoDS_Shape withFacesRemoved(const TopoDS_Shape& shape, const Shapes& faces) {
  const Shapes step = withRoundFeatures(shape, faces, Extent::kStep);
  if (const std::optional<TopoDS_Shape> plain = without(shape, step)) return *plain;
  const Shapes whole = withRoundFeatures(shape, faces, Extent::kWhole);
  return closed(whole.size() > step.size() ? without(shape, whole) : std::nullopt);
}

// The line along which a feature leaves the solid through one of its mouths.
gp_Dir wayOut(const TopoDS_Shape& mouth, const Shapes& faces) {
  const gp_Dir normal = probe(mouth).Direction();
  for (const TopoDS_Shape& face : faces) {
    const BRepAdaptor_Surface wall(TopoDS::Face(face), false);
    if (wall.GetType() == GeomAbs_Cylinder) {
      const gp_Dir axis = wall.Cylinder().Axis().Direction();
      if (std::abs(axis.Dot(normal)) > 0.1) return axis.Dot(normal) > 0 ? axis : -axis;
    }
  }
  return normal;
}

// A feature's section just inside a mouth that is not flat. Pushed along, it continues the walls as
// the planes and cylinders that they are, where the mouth's own rim would give splines.
std::optional<TopoDS_Shape> sectionBehind(const TopoDS_Shape& mouth, const gp_Dir& out,
                                          const TopoDS_Shape& volume, const Shapes& mouths) {
  const Owners owners = ownersOf(volume, TopAbs_EDGE, TopAbs_FACE);
  const Elements open = elementsOf(gathered(mouths), TopAbs_FACE);
  for (const TopoDS_Shape& edge : listOf(mouth, TopAbs_EDGE)) {
    for (const TopoDS_Shape& face : owners.FindFromKey(edge)) {
      if (!open.Contains(face) && !runsAlong(face, out)) return {};
    }
  }
  Bnd_Box box;
  BRepBndLib::AddOptimal(mouth.Moved(upright(out)), box, false, false);
  const double inset = kInset * std::sqrt(box.SquareExtent());
  const gp_Pln plane(gp_Pnt(out.XYZ() * (box.CornerMin().Z() - inset)), out);
  const TopoDS_Shape section =
      combined(BOPAlgo_COMMON, BRepBuilderAPI_MakeFace(plane).Face(), {volume}, Step::kAside);
  if (section.ShapeType() != TopAbs_FACE ||
      BRepExtrema_DistShapeShape(section, gathered(mouths)).Value() < kTouching) {
    return {};
  }
  return section;
}

// What a moved hole needs to break through again, or a moved boss to stand on the solid again.
void addExtensions(Shapes& tools, const TopoDS_Shape& mouth, const gp_Dir& out,
                   const TopoDS_Shape& plain, bool hole) {
  Bnd_Box box;
  BRepBndLib::Add(gathered({plain, mouth}), box);
  gp_Trsf through;
  through.SetTranslation(gp_Vec(out) * std::sqrt(box.SquareExtent()));
  const TopoDS_Shape shaft = extruded(mouth, through.TranslationPart());
  const TopoDS_Shape pieces =
      combined(hole ? BOPAlgo_COMMON : BOPAlgo_CUT, shaft, {plain}, Step::kAside);
  for (const TopoDS_Shape& piece : listOf(pieces, TopAbs_SOLID)) {
    if (BRepExtrema_DistShapeShape(piece, mouth).Value() > kTouching) continue;
    if (BRepExtrema_DistShapeShape(piece, mouth.Moved(through)).Value() < kTouching) {
      throw std::runtime_error("the boss would not stand on the solid");
    }
    tools.push_back(piece);
  }
}

// Faces in groups that share edges.
Shapes patchesOf(const Shapes& faces) {
  ShapeList blocks;
  if (!faces.empty()) {
    BOPTools_AlgoTools::MakeConnexityBlocks(gathered(faces), TopAbs_EDGE, TopAbs_FACE, blocks);
  }
  Shapes patches;
  for (const TopoDS_Shape& block : blocks) patches.push_back(block);
  return patches;
}

// The holes or the bosses that the faces bound, as solids in their new place.
Shapes movedVolumes(const TopoDS_Shape& shape, const TopoDS_Shape& plain, const Shapes& faces,
                    const TopLoc_Location& move, bool holes) {
  const TopoDS_Shape difference =
      combined(BOPAlgo_CUT, holes ? plain : shape, {holes ? shape : plain}, Step::kAside);

  Shapes tools;
  for (const TopoDS_Shape& volume : listOf(difference, TopAbs_SOLID)) {
    tools.push_back(volume.Moved(move));
    Shapes mouths;
    for (const TopoDS_Shape& face : listOf(volume, TopAbs_FACE)) {
      const gp_Pnt point = probe(face).Location();
      const auto wall =
          std::ranges::find_if(faces, [&](const auto& each) { return touches(each, point); });
      if (wall == faces.end()) {
        mouths.push_back(face);
      } else {
        advanceTrail([&](const TopoDS_Shape& element) {
          return element.IsSame(*wall) ? linked({face.Moved(move)}) : ShapeList();
        });
      }
    }
    for (const TopoDS_Shape& mouth : patchesOf(mouths)) {
      Shapes starts = listOf(mouth, TopAbs_FACE);
      const gp_Dir out = wayOut(starts.front(), faces);
      if (starts.size() > 1 || !normalOf(starts.front())) {
        if (const auto section = sectionBehind(mouth, out, volume, mouths)) starts = {*section};
      }
      for (const TopoDS_Shape& start : starts) {
        addExtensions(tools, start.Moved(move), starts.size() > 1 ? wayOut(start, faces) : out,
                      plain, holes);
      }
    }
  }
  return tools;
}

TopoDS_Shape withFeatureMoved(const TopoDS_Shape& shape, const Shapes& faces, const gp_Vec& by) {
  gp_Trsf move;
  move.SetTranslation(by);
  const TopLoc_Location location(move);

  const TopoDS_Shape plain = closed(without(shape, faces));
  const Shapes bosses = movedVolumes(shape, plain, faces, location, false);
  const Shapes holes = movedVolumes(shape, plain, faces, location, true);
  if (bosses.empty() && holes.empty()) throw std::runtime_error("the faces bound no hole or boss");
  const TopoDS_Shape moved = combined(BOPAlgo_CUT, combined(BOPAlgo_FUSE, plain, bosses), holes);
  if (elementsOf(moved, TopAbs_EDGE).Extent() == elementsOf(plain, TopAbs_EDGE).Extent()) {
    throw std::runtime_error("the hole or boss would miss the solid");
  }
  return moved;
}

// A slab's far end is a copy of the face, with its elements in the same order.
void trailToFarEnd(const TopoDS_Shape& face, const TopoDS_Shape& slab, const gp_Dir& normal,
                   double distance) {
  for (const TopoDS_Shape& end : listOf(slab, TopAbs_FACE)) {
    if (runsAlong(end, normal) ||
        std::abs(levelOf(end, normal) - levelOf(face, normal)) < std::abs(distance) / 2)
      continue;
    Elements from, to;
    TopExp::MapShapes(face, from);
    TopExp::MapShapes(end, to);
    advanceTrail([&](const TopoDS_Shape& element) {
      return from.Contains(element) ? linked({to.FindKey(from.FindIndex(element))}) : ShapeList();
    });
  }
}

// Flat faces with square sides. Unlike a slide, a slab may break through or run into something.
TopoDS_Shape withSlabs(const TopoDS_Shape& shape, const Shapes& faces, const gp_Vec& by) {
  Shapes added, removed;
  for (const TopoDS_Shape& face : faces) {
    const gp_Vec normal(probe(face).Direction());
    const double distance = by.Dot(normal);
    const TopoDS_Shape slab = extruded(face, normal * distance);
    (distance > 0 ? added : removed).push_back(slab);
    trailToFarEnd(face, slab, normal, distance);
  }
  return combined(BOPAlgo_CUT, combined(BOPAlgo_FUSE, shape, added), removed);
}

bool hasSquareSides(const TopoDS_Shape& shape, const Shapes& faces, const gp_Vec& push) {
  const Owners owners = ownersOf(shape, TopAbs_EDGE, TopAbs_FACE);
  const Elements chosen = elementsOf(gathered(faces), TopAbs_FACE);
  return std::ranges::all_of(listOf(gathered(faces), TopAbs_EDGE), [&](const auto& edge) {
    return std::ranges::all_of(owners.FindFromKey(edge), [&](const TopoDS_Shape& beside) {
      return chosen.Contains(beside) || runsAlong(beside, push);
    });
  });
}

// Flat faces move along their normal, and their neighbours grow or shrink with them.
TopoDS_Shape withFacesPushed(const TopoDS_Shape& shape, const Shapes& faces, const gp_Vec& by,
                             bool merge) {
  const gp_Vec normal(*normalOf(faces.front()));
  const gp_Vec push = normal * by.Dot(normal);
  if (push.Magnitude() < Precision::Confusion()) {
    throw std::runtime_error("a flat face that slides in its own plane stays where it is");
  }
  if (hasSquareSides(shape, faces, push)) {
    const TopoDS_Shape pushed = withSlabs(shape, faces, push);
    return merge ? unified(pushed) : pushed;
  }
  if (const auto pushed = slid(shape, withRims(shape, faces, push), push)) return *pushed;
  throw std::runtime_error(
      "it would leave a step or run into something. Past its fillets and chamfers, the faces "
      "around a flat face must be square to it, and long enough");
}

}  // namespace

gp_Ax1 bridge::probe(const TopoDS_Shape& shape) {
  const TopoDS_Face& face = TopoDS::Face(shape);
  gp_Pnt point;
  gp_Pnt2d uv;
  BOPTools_AlgoTools3D::PointInFace(face, point, uv, new IntTools_Context);
  gp_Vec normal;
  BRepGProp_Face(face).Normal(uv.X(), uv.Y(), point, normal);
  return {point, normal};
}

NATIVE(jlong, FaceEdits, remove)(JNIEnv* env, jclass, jlong shape, jintArray indices) {
  return guarded(env, [&] {
    return hold(
        withFacesRemoved(shapeAt(shape), elementsAt(env, shapeAt(shape), TopAbs_FACE, indices)));
  });
}

NATIVE(jlong, FaceEdits, move)(JNIEnv* env, jclass, jlong handle, jintArray indices, jdouble x,
                               jdouble y, jdouble z, jboolean merge) {
  return guarded(env, [&] {
    const TopoDS_Shape& shape = shapeAt(handle);
    const Shapes faces = elementsAt(env, shape, TopAbs_FACE, indices);
    const gp_Ax1 first = probe(faces.front());
    const bool flat = std::ranges::all_of(faces, [&](const TopoDS_Shape& face) {
      return normalOf(face) && probe(face).IsParallel(first, 1e-6);
    });
    const gp_Vec by(x, y, z);
    if (flat) return hold(withFacesPushed(shape, faces, by, merge));
    const Shapes feature = withRoundFeatures(shape, faces, Extent::kWhole);
    if (const std::optional<TopoDS_Shape> moved = slid(shape, feature, by)) return hold(*moved);
    const TopoDS_Shape moved = withFeatureMoved(shape, feature, by);
    return hold(merge ? unified(moved) : moved);
  });
}
