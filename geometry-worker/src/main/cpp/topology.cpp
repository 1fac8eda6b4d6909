#include "topology.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepExtrema_DistShapeShape.hxx>
#include <BRepGProp.hxx>
#include <BRepGProp_Face.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <ChFi3d.hxx>
#include <ElCLib.hxx>
#include <GProp_GProps.hxx>
#include <GeomLib_IsPlanarSurface.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Compound.hxx>
#include <cmath>
#include <optional>

#include "moments.h"

using namespace bridge;

namespace {

// The sine of the angle below which two faces count as tangent at their edge.
constexpr double kTangent = 1e-3;

// In the orders of SurfaceType and CurveType.
enum Surface { kPlane, kCylinder, kCone, kSphere, kTorus, kFreeformSurface };
enum Curve { kLine, kCircle, kEllipse, kFreeformCurve };

// What Java's Topology reads. A number that does not apply goes as NaN.
struct Description {
  int type = 0;
  gp_Pnt centroid;
  double size = 0;
  std::optional<bool> concave;
  double radius = NAN;
  std::optional<gp_XYZ> normal, center, axisOrigin, axisDirection;

  void setAxis(const gp_Pnt& origin, const gp_Dir& direction) {
    axisOrigin = origin.XYZ();
    axisDirection = direction.XYZ();
  }

  void appendTo(std::vector<double>& out) const {
    out.insert(out.end(), {double(type), size, concave ? double(*concave) : NAN, radius});
    for (const auto& v :
         {std::optional(centroid.XYZ()), normal, center, axisOrigin, axisDirection}) {
      for (int i = 1; i <= 3; i++) out.push_back(v ? v->Coord(i) : NAN);
    }
  }
};

gp_Pnt nearestOn(const gp_Ax1& axis, const gp_Pnt& point) {
  return ElCLib::LineValue(ElCLib::LineParameter(axis, point), axis);
}

Description describeFace(const TopoDS_Face& face) {
  const GProp_GProps props = areaMomentsOf(face);
  Description found;
  found.centroid = props.CentreOfMass();
  found.size = props.Mass();
  const BRepAdaptor_Surface surface(face);
  gp_Pnt middle;
  gp_Vec outward;
  BRepGProp_Face(face).Normal((surface.FirstUParameter() + surface.LastUParameter()) / 2,
                              (surface.FirstVParameter() + surface.LastVParameter()) / 2, middle,
                              outward);
  const auto roundAbout = [&](int type, const gp_Pnt& core) {
    found.type = type;
    found.radius = core.Distance(middle);
    found.concave = outward.Dot(gp_Vec(core, middle)) < 0;
  };
  const auto roundAlong = [&](int type, const gp_Ax1& axis) {
    roundAbout(type, nearestOn(axis, middle));
    found.center = nearestOn(axis, found.centroid).XYZ();
    found.setAxis(*found.center, axis.Direction());
  };
  switch (surface.GetType()) {
    case GeomAbs_Cylinder:
      roundAlong(kCylinder, surface.Cylinder().Axis());
      found.radius = surface.Cylinder().Radius();
      break;
    case GeomAbs_Cone:
      roundAlong(kCone, surface.Cone().Axis());
      break;
    case GeomAbs_Sphere:
      roundAbout(kSphere, surface.Sphere().Location());
      found.radius = surface.Sphere().Radius();
      found.center = surface.Sphere().Location().XYZ();
      break;
    case GeomAbs_Torus: {
      const gp_Torus torus = surface.Torus();
      const gp_Circ ring(torus.Position().Ax2(), torus.MajorRadius());
      roundAbout(kTorus, ElCLib::Value(ElCLib::Parameter(ring, middle), ring));
      found.radius = torus.MinorRadius();
      found.center = torus.Location().XYZ();
      found.setAxis(torus.Location(), torus.Axis().Direction());
      break;
    }
    default: {
      // Lofts and uneven scaling leave flat faces as splines.
      const bool flat = outward.Magnitude() > gp::Resolution() &&
                        (surface.GetType() == GeomAbs_Plane ||
                         GeomLib_IsPlanarSurface(BRep_Tool::Surface(face)).IsPlanar());
      found.type = flat ? kPlane : kFreeformSurface;
      if (flat) found.normal = outward.Normalized().XYZ();
    }
  }
  return found;
}

std::optional<bool> concavity(const TopoDS_Edge& edge, const ShapeList& faces) {
  if (faces.Size() != 2 || faces.First().IsSame(faces.Last())) return {};
  const ChFiDS_TypeOfConcavity type = ChFi3d::DefineConnectType(
      edge, TopoDS::Face(faces.First()), TopoDS::Face(faces.Last()), kTangent, false);
  if (type == ChFiDS_Tangential) return {};
  return type == ChFiDS_Concave;
}

Description describeEdge(const TopoDS_Edge& edge, const ShapeList& faces) {
  Description found;
  found.type = kFreeformCurve;
  if (BRep_Tool::Degenerated(edge)) {
    found.centroid = BRep_Tool::Pnt(TopExp::FirstVertex(edge));
    return found;
  }
  GProp_GProps props;
  BRepGProp::LinearProperties(edge, props);
  found.centroid = props.CentreOfMass();
  found.size = props.Mass();
  found.concave = concavity(edge, faces);
  const BRepAdaptor_Curve curve(edge);
  const gp_Vec chord(curve.Value(curve.FirstParameter()), curve.Value(curve.LastParameter()));
  if (curve.GetType() == GeomAbs_Circle) {
    found.type = kCircle;
    found.radius = curve.Circle().Radius();
    found.center = curve.Circle().Location().XYZ();
    found.setAxis(*found.center, curve.Circle().Axis().Direction());
  } else if (curve.GetType() == GeomAbs_Ellipse) {
    found.type = kEllipse;
    found.center = curve.Ellipse().Location().XYZ();
    found.setAxis(*found.center, curve.Ellipse().Axis().Direction());
  } else if (chord.Magnitude() > 0 && chord.Magnitude() > found.size * (1 - 1e-10)) {
    found.type = kLine;
    found.setAxis(found.centroid, chord);
  }
  return found;
}

}  // namespace

std::vector<TopoDS_Shape> bridge::elementsAt(JNIEnv* env, const TopoDS_Shape& shape,
                                             TopAbs_ShapeEnum type, jintArray indices) {
  const Elements all = elementsOf(shape, type);
  std::vector<TopoDS_Shape> chosen;
  for (jint index : intsOf(env, indices)) chosen.push_back(all.FindKey(index + 1));
  return chosen;
}

TopoDS_Shape bridge::gathered(const std::vector<TopoDS_Shape>& shapes) {
  if (shapes.size() == 1) return shapes.front();
  BRep_Builder builder;
  TopoDS_Compound compound;
  builder.MakeCompound(compound);
  for (const TopoDS_Shape& shape : shapes) builder.Add(compound, shape);
  return compound;
}

NATIVE(jlong, Topology, find)(JNIEnv* env, jclass, jlong shape, jint kind, jint index) {
  return guarded(env, [&]() -> jlong {
    const Elements elements = elementsOf(shapeAt(shape), kElementTypes.at(kind));
    return index < elements.Extent() ? hold(elements(index + 1)) : 0;
  });
}

NATIVE(jdoubleArray, Topology, descriptions)(JNIEnv* env, jclass, jlong handle, jint kind) {
  return guarded(env, [&] {
    const TopoDS_Shape& shape = shapeAt(handle);
    const TopAbs_ShapeEnum type = kElementTypes.at(kind);
    Owners faces;
    if (type == TopAbs_EDGE) faces = ownersOf(shape, TopAbs_EDGE, TopAbs_FACE);
    std::vector<double> out;
    for (const TopoDS_Shape& element : listOf(shape, type)) {
      Description found;
      if (type == TopAbs_FACE) found = describeFace(TopoDS::Face(element));
      if (type == TopAbs_EDGE)
        found = describeEdge(TopoDS::Edge(element), faces.FindFromKey(element));
      if (type == TopAbs_VERTEX) found.centroid = BRep_Tool::Pnt(TopoDS::Vertex(element));
      found.appendTo(out);
    }
    return toJava(env, out);
  });
}

NATIVE(jdoubleArray, Topology, corners)(JNIEnv* env, jclass, jlong shape, jint kind) {
  return guarded(env, [&] {
    std::vector<double> out;
    for (const TopoDS_Shape& element : listOf(shapeAt(shape), kElementTypes.at(kind))) {
      Bnd_Box box;
      BRepBndLib::Add(element, box, false);
      box.SetGap(0);
      const gp_Pnt min = box.CornerMin(), max = box.CornerMax();
      out.insert(out.end(), {min.X(), min.Y(), min.Z(), max.X(), max.Y(), max.Z()});
    }
    return toJava(env, out);
  });
}

NATIVE(jbyteArray, Topology, contents)(JNIEnv* env, jclass, jlong shape, jint outer, jint inner) {
  return guarded(env, [&] {
    const Elements all = elementsOf(shapeAt(shape), kElementTypes.at(inner));
    const std::vector<TopoDS_Shape> owners = listOf(shapeAt(shape), kElementTypes.at(outer));
    Packet packet;
    packet.putInt(static_cast<jint>(owners.size()));
    for (const TopoDS_Shape& owner : owners) {
      const std::vector<TopoDS_Shape> parts = listOf(owner, kElementTypes.at(inner));
      packet.putInt(static_cast<jint>(parts.size()));
      for (const TopoDS_Shape& part : parts) packet.putInt(all.FindIndex(part) - 1);
    }
    return toJava(env, packet.bytes());
  });
}

NATIVE(jdoubleArray, Topology, gaps)(JNIEnv* env, jclass, jlong shape, jint kind, jintArray indices,
                                     jdoubleArray point) {
  return guarded(env, [&] {
    const std::vector<double> p = doublesOf(env, point);
    const TopoDS_Vertex from = BRepBuilderAPI_MakeVertex(gp_Pnt(p[0], p[1], p[2]));
    std::vector<double> out;
    for (const auto& element : elementsAt(env, shapeAt(shape), kElementTypes.at(kind), indices)) {
      out.push_back(BRepExtrema_DistShapeShape(from, element).Value());
    }
    return toJava(env, out);
  });
}
