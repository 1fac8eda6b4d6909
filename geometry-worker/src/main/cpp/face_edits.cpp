// Editing a solid that has no recipe, by its faces.
#include <BOPTools_AlgoTools3D.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepAlgoAPI_Defeaturing.hxx>
#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepClass3d_SolidClassifier.hxx>
#include <BRepExtrema_DistShapeShape.hxx>
#include <BRepGProp_Face.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <Bnd_Box.hxx>
#include <IntTools_Context.hxx>
#include <TopoDS.hxx>
#include <algorithm>
#include <stdexcept>

#include "booleans.h"
#include "prisms.h"
#include "trail.h"

using namespace bridge;

namespace {

using Shapes = std::vector<TopoDS_Shape>;

// Millimetres within which a point lies on a face.
constexpr double kTouching = 1e-5;

// A point within a face, and the face's outward normal there.
gp_Ax1 probe(const TopoDS_Shape& shape) {
  const TopoDS_Face& face = TopoDS::Face(shape);
  gp_Pnt point;
  gp_Pnt2d uv;
  BOPTools_AlgoTools3D::PointInFace(face, point, uv, new IntTools_Context);
  gp_Vec normal;
  BRepGProp_Face(face).Normal(uv.X(), uv.Y(), point, normal);
  return {point, normal};
}

bool touches(const TopoDS_Shape& shape, const gp_Pnt& point) {
  return BRepExtrema_DistShapeShape(BRepBuilderAPI_MakeVertex(point).Vertex(), shape).Value() <
         kTouching;
}

TopoDS_Shape without(const TopoDS_Shape& shape, const Shapes& faces) {
  BRepAlgoAPI_Defeaturing removal;
  removal.SetShape(shape);
  removal.AddFacesToRemove(linked(faces));
  removal.SetRunParallel(true);
  removal.SetToFillHistory(trailing());
  removal.Build();
  if (removal.HasErrors() || removal.HasWarnings()) {
    throw std::runtime_error("the neighbouring faces cannot close the gap");
  }
  follow(removal);
  return gathered(listOf(removal.Shape(), TopAbs_SOLID));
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

// What a moved hole needs to break through again, or a moved boss to stand on the solid again.
void addExtensions(Shapes& tools, const TopoDS_Shape& mouth, const gp_Dir& out,
                   const TopoDS_Shape& plain, bool hole) {
  const gp_Pnt start = probe(mouth).Location();
  const TopAbs_State state = BRepClass3d_SolidClassifier(plain, start, kTouching).State();
  if (state != (hole ? TopAbs_IN : TopAbs_OUT)) return;
  Bnd_Box box;
  BRepBndLib::Add(gathered({plain, mouth}), box);
  BRepPrimAPI_MakePrism shaft(mouth, gp_Vec(out) * std::sqrt(box.SquareExtent()));
  const TopoDS_Shape pieces =
      combined(hole ? BOPAlgo_COMMON : BOPAlgo_CUT, shaft.Shape(), {plain}, Step::kAside);
  for (const TopoDS_Shape& piece : listOf(pieces, TopAbs_SOLID)) {
    if (!touches(piece, start)) continue;
    if (BRepExtrema_DistShapeShape(piece, shaft.LastShape()).Value() < kTouching) {
      throw std::runtime_error("the boss would not stand on the solid");
    }
    tools.push_back(piece);
  }
}

// The holes or the bosses that the faces bound, as solids in their new place.
Shapes movedVolumes(const TopoDS_Shape& shape, const TopoDS_Shape& plain, const Shapes& faces,
                    const TopLoc_Location& move, bool holes) {
  const TopoDS_Shape difference =
      combined(BOPAlgo_CUT, holes ? plain : shape, {holes ? shape : plain}, Step::kAside);

  Shapes tools;
  for (const TopoDS_Shape& volume : listOf(difference, TopAbs_SOLID)) {
    tools.push_back(volume.Moved(move));
    for (const TopoDS_Shape& face : listOf(volume, TopAbs_FACE)) {
      const gp_Pnt point = probe(face).Location();
      const auto wall =
          std::ranges::find_if(faces, [&](const auto& each) { return touches(each, point); });
      if (wall == faces.end()) {
        addExtensions(tools, face.Moved(move), wayOut(face, faces), plain, holes);
      } else {
        advanceTrail([&](const TopoDS_Shape& element) {
          return element.IsSame(*wall) ? linked({face.Moved(move)}) : ShapeList();
        });
      }
    }
  }
  return tools;
}

TopoDS_Shape withFeatureMoved(const TopoDS_Shape& shape, const Shapes& faces, const gp_Vec& by) {
  gp_Trsf move;
  move.SetTranslation(by);
  const TopLoc_Location location(move);

  const TopoDS_Shape plain = without(shape, faces);
  const Shapes bosses = movedVolumes(shape, plain, faces, location, false);
  const Shapes holes = movedVolumes(shape, plain, faces, location, true);
  if (bosses.empty() && holes.empty()) throw std::runtime_error("the faces bound no hole or boss");
  return combined(BOPAlgo_CUT, combined(BOPAlgo_FUSE, plain, bosses), holes);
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

// Flat faces slide along their normals, and their neighbours grow or shrink with them.
TopoDS_Shape withFacesPushed(const TopoDS_Shape& shape, const Shapes& faces, const gp_Vec& by) {
  const Owners owners = ownersOf(shape, TopAbs_EDGE, TopAbs_FACE);
  Shapes added, removed;
  for (const TopoDS_Shape& face : faces) {
    const gp_Vec normal(probe(face).Direction());
    const double distance = by.Dot(normal);
    if (std::abs(distance) < Precision::Confusion()) {
      throw std::runtime_error("a flat face that slides in its own plane stays where it is");
    }
    for (const TopoDS_Shape& edge : listOf(face, TopAbs_EDGE)) {
      for (const TopoDS_Shape& beside : owners.FindFromKey(edge)) {
        if (!beside.IsSame(face) && !runsAlong(beside, normal)) {
          throw std::runtime_error(
              "a face beside it is not square to it, so it would leave a step");
        }
      }
    }
    const TopoDS_Shape slab = extruded(face, normal * distance);
    (distance > 0 ? added : removed).push_back(slab);
    trailToFarEnd(face, slab, normal, distance);
  }
  return combined(BOPAlgo_CUT, combined(BOPAlgo_FUSE, shape, added), removed);
}

}  // namespace

NATIVE(jlong, FaceEdits, remove)(JNIEnv* env, jclass, jlong shape, jintArray indices) {
  return guarded(env, [&] {
    return hold(without(shapeAt(shape), elementsAt(env, shapeAt(shape), TopAbs_FACE, indices)));
  });
}

NATIVE(jlong, FaceEdits, move)(JNIEnv* env, jclass, jlong handle, jintArray indices, jdouble x,
                               jdouble y, jdouble z, jboolean merge) {
  return guarded(env, [&] {
    const TopoDS_Shape& shape = shapeAt(handle);
    const Shapes faces = elementsAt(env, shape, TopAbs_FACE, indices);
    const gp_Ax1 first = probe(faces.front());
    const bool slabs = std::ranges::all_of(faces, [&](const TopoDS_Shape& face) {
      return normalOf(face) && probe(face).IsParallel(first, 1e-6);
    });
    const gp_Vec by(x, y, z);
    const TopoDS_Shape moved =
        slabs ? withFacesPushed(shape, faces, by) : withFeatureMoved(shape, faces, by);
    return hold(merge ? unified(moved) : moved);
  });
}
