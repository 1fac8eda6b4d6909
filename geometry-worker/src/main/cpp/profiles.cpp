#include "profiles.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepBndLib.hxx>
#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeVertex.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepClass_FaceClassifier.hxx>
#include <BRepFilletAPI_MakeFillet2d.hxx>
#include <BRepOffsetAPI_MakeOffset.hxx>
#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <GC_MakeArcOfCircle.hxx>
#include <GProp_GProps.hxx>
#include <GeomAPI_Interpolate.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_Line.hxx>
#include <Geom_TrimmedCurve.hxx>
#include <TopoDS.hxx>
#include <algorithm>
#include <gp_Elips.hxx>
#include <gp_Pln.hxx>
#include <stdexcept>

#include "booleans.h"
#include "moments.h"

using namespace bridge;

namespace {

// Radians below which two edges run into each other smoothly, and make no corner.
constexpr double kSmooth = 1e-4;

// In the order of Outline.Curve.
enum Curve { kLine, kArc, kSpline };

occ::handle<Geom_Curve> splineThrough(const std::vector<gp_Pnt>& points) {
  const bool loop =
      points.size() > 3 && points.front().IsEqual(points.back(), Precision::Confusion());
  const int count = static_cast<int>(points.size()) - loop;
  occ::handle<NCollection_HArray1<gp_Pnt>> array = new NCollection_HArray1<gp_Pnt>(1, count);
  for (int i = 0; i < count; i++) array->SetValue(i + 1, points[i]);
  GeomAPI_Interpolate spline(array, loop, Precision::Confusion());
  spline.Perform();
  return spline.Curve();
}

TopoDS_Edge edgeOf(int curve, const std::vector<gp_Pnt>& points, const TopoDS_Vertex& from,
                   const TopoDS_Vertex& to) {
  if (curve == kLine) return BRepBuilderAPI_MakeEdge(from, to);
  const occ::handle<Geom_Curve> bent =
      curve == kSpline
          ? splineThrough(points)
          : occ::handle<Geom_Curve>(GC_MakeArcOfCircle(points[0], points[1], points[2]).Value());
  return BRepBuilderAPI_MakeEdge(bent, from, to, bent->FirstParameter(), bent->LastParameter());
}

// A closed wire that runs anticlockwise, with the face inside it.
struct Loop {
  TopoDS_Wire wire;
  TopoDS_Face face;
  double area;
  Bnd_Box box;

  explicit Loop(const TopoDS_Shape& closed) : wire(TopoDS::Wire(closed)) {
    face = BRepBuilderAPI_MakeFace(gp_Pln(), wire, false);
    const GProp_GProps props = areaMomentsOf(face);
    area = std::abs(props.Mass());
    if (props.Mass() < 0) {
      wire.Reverse();
      face = BRepBuilderAPI_MakeFace(gp_Pln(), wire, false);
    }
    BRepBndLib::AddOptimal(wire, box, false, true);
  }

  bool holds(const Loop& other) const {
    if (box.IsOut(other.box.CornerMin()) || box.IsOut(other.box.CornerMax())) return false;
    const gp_Pnt start = BRep_Tool::Pnt(TopoDS::Vertex(listOf(other.wire, TopAbs_VERTEX).front()));
    const gp_Pnt2d flat(start.X(), start.Y());
    return BRepClass_FaceClassifier(face, flat, Precision::Confusion()).State() == TopAbs_IN;
  }
};

gp_Vec leaving(const TopoDS_Shape& edge, const TopoDS_Vertex& vertex) {
  const BRepAdaptor_Curve curve(TopoDS::Edge(edge));
  const gp_Vec along = curve.DN(BRep_Tool::Parameter(vertex, TopoDS::Edge(edge)), 1);
  return TopExp::FirstVertex(TopoDS::Edge(edge)).IsSame(vertex) ? along : -along;
}

// The wire with those of the vertices that are its corners rounded or bevelled.
TopoDS_Shape blended(const TopoDS_Shape& wire, const Elements& vertices, double size, bool round,
                     int& corners) {
  const Loop loop(wire);
  BRepFilletAPI_MakeFillet2d blend(loop.face);
  const int before = corners;
  for (const TopoDS_Shape& each : listOf(wire, TopAbs_VERTEX)) {
    if (!vertices.Contains(each)) continue;
    const TopoDS_Vertex& vertex = TopoDS::Vertex(each);
    // Each blend trims its two edges, and a chamfer has to be given the trimmed ones.
    const ShapeList edges =
        ownersOf(corners == before || round ? loop.face : blend.Shape(), TopAbs_VERTEX, TopAbs_EDGE)
            .FindFromKey(vertex);
    if (edges.Size() != 2 ||
        leaving(edges.First(), vertex).IsOpposite(leaving(edges.Last(), vertex), kSmooth)) {
      continue;
    }
    if (round) {
      blend.AddFillet(vertex, size);
    } else {
      blend.AddChamfer(TopoDS::Edge(edges.First()), TopoDS::Edge(edges.Last()), size, size);
    }
    if (blend.Status() == ChFi2d_NotAuthorized) {
      throw std::runtime_error("only corners between lines and arcs can be blended in a profile");
    }
    if (blend.Status() != ChFi2d_IsDone) throw std::runtime_error("it does not fit a corner");
    blend.Build();
    corners++;
  }
  return corners == before ? wire : listOf(blend.Shape(), TopAbs_WIRE).front();
}

}  // namespace

TopoDS_Wire bridge::wireOf(const std::vector<double>& outline) {
  size_t at = 0;
  const auto nextPoint = [&] {
    at += 3;
    return gp_Pnt(outline.at(at - 3), outline.at(at - 2), outline.at(at - 1));
  };
  const gp_Pnt start = nextPoint();
  const TopoDS_Vertex first = BRepBuilderAPI_MakeVertex(start);
  TopoDS_Vertex from = first;
  BRep_Builder builder;
  TopoDS_Wire wire;
  builder.MakeWire(wire);
  while (at < outline.size()) {
    const int curve = static_cast<int>(outline.at(at++));
    std::vector<gp_Pnt> points{BRep_Tool::Pnt(from)};
    for (int left = static_cast<int>(outline.at(at++)); left > 0; left--)
      points.push_back(nextPoint());
    wire.Closed(at == outline.size() && points.back().IsEqual(start, Precision::Confusion()));
    const TopoDS_Vertex to =
        wire.Closed() ? first : BRepBuilderAPI_MakeVertex(points.back()).Vertex();
    builder.Add(wire, edgeOf(curve, points, from, to));
    from = to;
  }
  return wire;
}

std::vector<TopoDS_Shape> bridge::regionsOf(const std::vector<TopoDS_Shape>& wires) {
  std::vector<Loop> loops(wires.begin(), wires.end());
  std::ranges::stable_sort(loops, std::greater{}, &Loop::area);
  std::vector<TopoDS_Shape> faces;
  // For a loop that bounds a region from outside, the index of its face. A hole has none.
  std::vector<int> faceOf(loops.size(), -1);
  for (size_t i = 0; i < loops.size(); i++) {
    int around = static_cast<int>(i) - 1;
    while (around >= 0 && !loops[around].holds(loops[i])) around--;
    if (around >= 0 && faceOf[around] >= 0) {
      BRep_Builder().Add(faces[faceOf[around]], loops[i].wire.Reversed());
    } else {
      faceOf[i] = static_cast<int>(faces.size());
      faces.push_back(BRepBuilderAPI_MakeFace(gp_Pln(), loops[i].wire, false).Face());
    }
  }
  return faces;
}

TopoDS_Shape bridge::mergedRegions(const std::vector<TopoDS_Shape>& faces) {
  std::vector<Bnd_Box> boxes(faces.size());
  for (size_t i = 0; i < faces.size(); i++) {
    BRepBndLib::Add(faces[i], boxes[i], false);
    for (size_t j = 0; j < i; j++) {
      if (!boxes[i].IsOut(boxes[j])) {
        return unified(combined(BOPAlgo_FUSE, faces.front(), {faces.begin() + 1, faces.end()}));
      }
    }
  }
  return gathered(faces);
}

TopoDS_Shape bridge::blendedCorners(const TopoDS_Shape& profile,
                                    const std::vector<TopoDS_Shape>& vertices, double size,
                                    bool round) {
  const Elements chosen = elementsOf(gathered(vertices), TopAbs_VERTEX);
  int corners = 0;
  std::vector<TopoDS_Shape> wires;
  for (const TopoDS_Shape& wire : listOf(profile, TopAbs_WIRE)) {
    wires.push_back(blended(wire, chosen, size, round, corners));
  }
  if (corners == 0) throw std::runtime_error("the profile has no corner there");
  const std::vector<TopoDS_Shape> faces = regionsOf(wires);
  if (faces.size() != listOf(profile, TopAbs_FACE).size())
    throw std::runtime_error("it runs into a hole");
  return gathered(faces);
}

std::vector<TopoDS_Wire> bridge::wiresOf(const TopoDS_Shape& face) {
  if (face.NbChildren() == 1) return {TopoDS::Wire(listOf(face, TopAbs_WIRE).front())};
  std::vector<TopoDS_Wire> wires{BRepTools::OuterWire(TopoDS::Face(face))};
  for (const TopoDS_Shape& wire : listOf(face, TopAbs_WIRE)) {
    if (!wire.IsSame(wires.front())) wires.push_back(TopoDS::Wire(wire));
  }
  return wires;
}

NATIVE(jlong, Profiles, makeRegion)(JNIEnv* env, jclass, jdoubleArray outline) {
  return guarded(env, [&] { return hold(Loop(wireOf(doublesOf(env, outline))).face); });
}

NATIVE(jdoubleArray, Profiles, endTangents)(JNIEnv* env, jclass, jdoubleArray outline) {
  return guarded(env, [&] {
    const std::vector<TopoDS_Shape> edges = listOf(wireOf(doublesOf(env, outline)), TopAbs_EDGE);
    const BRepAdaptor_Curve first(TopoDS::Edge(edges.front())), last(TopoDS::Edge(edges.back()));
    const gp_Dir from = first.DN(first.FirstParameter(), 1), to = last.DN(last.LastParameter(), 1);
    return toJava(env, std::array{from.X(), from.Y(), from.Z(), to.X(), to.Y(), to.Z()});
  });
}

NATIVE(jlong, Profiles, makeEllipse)(JNIEnv* env, jclass, jdouble x, jdouble y) {
  return guarded(env, [&] {
    const gp_Ax2 axes(gp::Origin(), gp::DZ(), x >= y ? gp::DX() : gp::DY());
    const TopoDS_Edge edge =
        x == y ? BRepBuilderAPI_MakeEdge(gp_Circ(axes, x)).Edge()
               : BRepBuilderAPI_MakeEdge(gp_Elips(axes, std::max(x, y), std::min(x, y))).Edge();
    return hold(BRepBuilderAPI_MakeFace(gp_Pln(), BRepBuilderAPI_MakeWire(edge), false).Face());
  });
}

NATIVE(jlong, Profiles, flatten)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] {
    std::vector<TopoDS_Shape> faces;
    for (const TopoDS_Shape& face : listOf(shapeAt(shape), TopAbs_FACE)) {
      const std::vector<TopoDS_Wire> wires = wiresOf(face);
      TopoDS_Face flat = Loop(wires.front()).face;
      for (size_t i = 1; i < wires.size(); i++)
        BRep_Builder().Add(flat, Loop(wires[i]).wire.Reversed());
      faces.push_back(flat);
    }
    return hold(gathered(faces));
  });
}

NATIVE(jlong, Profiles, makeOffset)(JNIEnv* env, jclass, jlong shape, jdouble by, jboolean sharp) {
  return guarded(env, [&] {
    std::vector<TopoDS_Shape> faces;
    for (const TopoDS_Shape& face : listOf(shapeAt(shape), TopAbs_FACE)) {
      BRepOffsetAPI_MakeOffset offset(TopoDS::Face(face),
                                      sharp ? GeomAbs_Intersection : GeomAbs_Arc);
      offset.Perform(by);
      if (!offset.IsDone()) throw std::runtime_error("no outline lies at that distance");
      if (offset.Shape().IsNull()) continue;
      for (const TopoDS_Shape& region : regionsOf(listOf(offset.Shape(), TopAbs_WIRE))) {
        faces.push_back(region);
      }
    }
    return hold(mergedRegions(faces));
  });
}

NATIVE(jlong, Profiles, blend)(JNIEnv* env, jclass, jlong handle, jintArray indices, jdouble size,
                               jboolean round) {
  return guarded(env, [&] {
    const TopoDS_Shape& shape = shapeAt(handle);
    return hold(blendedCorners(shape, elementsAt(env, shape, TopAbs_VERTEX, indices), size, round));
  });
}
