#include "prisms.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <TopoDS.hxx>
#include <algorithm>
#include <gp_Ax3.hxx>

#include "soundness.h"

using namespace bridge;

namespace {

std::optional<Prism> prismAlong(const std::vector<TopoDS_Shape>& faces, const gp_Dir& axis) {
  std::vector<TopoDS_Shape> caps;
  for (const TopoDS_Shape& face : faces) {
    if (!runsAlong(face, axis)) caps.push_back(face);
    if (caps.size() > 2) return {};
  }
  const auto square = [&](const TopoDS_Shape& cap) {
    return normalOf(cap) && normalOf(cap)->IsParallel(axis, kAligned);
  };
  if (caps.size() != 2 || !std::ranges::all_of(caps, square)) return {};
  if (levelOf(caps[0], axis) > levelOf(caps[1], axis)) std::swap(caps[0], caps[1]);
  return Prism{axis, TopoDS::Face(caps[0]), levelOf(caps[0], axis), levelOf(caps[1], axis)};
}

bool hasCircleAbout(const TopoDS_Shape& face, const gp_Vec& direction) {
  return std::ranges::any_of(listOf(face, TopAbs_EDGE), [&](const TopoDS_Shape& edge) {
    const BRepAdaptor_Curve curve(TopoDS::Edge(edge));
    return curve.GetType() == GeomAbs_Circle &&
           direction.Dot(curve.Circle().Axis().Direction()) > 0;
  });
}

}  // namespace

// A circle pushed along its own axis gives a left-handed cylinder, which OCCT later fails to merge
// with a right-handed one. So such a prism is made from its far end.
TopoDS_Shape bridge::extruded(const TopoDS_Shape& face, const gp_Vec& by) {
  if (!hasCircleAbout(face, by)) return BRepPrimAPI_MakePrism(face, by, true).Shape();
  gp_Trsf shift;
  shift.SetTranslation(by);
  return BRepPrimAPI_MakePrism(BRepBuilderAPI_Transform(face, shift, true).Shape(), -by, true)
      .Shape();
}

std::optional<TopoDS_Shape> bridge::soundPrism(const TopoDS_Shape& cap, const gp_Vec& by) {
  if (cap.ShapeType() != TopAbs_FACE ||
      elementsOf(cap, TopAbs_VERTEX).Extent() != elementsOf(cap, TopAbs_EDGE).Extent() ||
      !isSound(cap, {cap})) {
    return {};
  }
  return extruded(cap, by);
}

std::optional<gp_Dir> bridge::normalOf(const TopoDS_Shape& face) {
  const BRepAdaptor_Surface surface(TopoDS::Face(face), false);
  if (surface.GetType() != GeomAbs_Plane) return {};
  const gp_Ax3 axes = surface.Plane().Position();
  const gp_Dir normal = axes.XDirection().Crossed(axes.YDirection());
  return face.Orientation() == TopAbs_REVERSED ? -normal : normal;
}

double bridge::levelOf(const TopoDS_Shape& face, const gp_Dir& axis) {
  return BRepAdaptor_Surface(TopoDS::Face(face), false).Plane().Location().XYZ().Dot(axis.XYZ());
}

bool bridge::runsAlong(const TopoDS_Shape& face, const gp_Dir& axis) {
  const BRepAdaptor_Surface surface(TopoDS::Face(face), false);
  switch (surface.GetType()) {
    case GeomAbs_Plane:
      return surface.Plane().Axis().Direction().IsNormal(axis, kAligned);
    case GeomAbs_Cylinder:
      return surface.Cylinder().Axis().Direction().IsParallel(axis, kAligned);
    case GeomAbs_SurfaceOfExtrusion:
      return surface.Direction().IsParallel(axis, kAligned);
    default:
      return false;
  }
}

gp_Trsf bridge::upright(const gp_Dir& axis) {
  gp_Trsf turn;
  turn.SetTransformation(gp_Ax3(gp::Origin(), axis));
  return turn;
}

std::vector<Prism> bridge::prismsOf(const TopoDS_Shape& solid) {
  if (solid.ShapeType() != TopAbs_SOLID) return {};
  const std::vector<TopoDS_Shape> faces = listOf(solid, TopAbs_FACE);
  std::vector<Prism> prisms;
  for (const TopoDS_Shape& face : faces) {
    const std::optional<gp_Dir> normal = normalOf(face);
    if (!normal || std::ranges::any_of(prisms, [&](const Prism& known) {
          return known.axis.IsParallel(*normal, kAligned);
        })) {
      continue;
    }
    if (const std::optional<Prism> prism = prismAlong(faces, *normal)) prisms.push_back(*prism);
  }
  return prisms;
}
