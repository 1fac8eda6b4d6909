// Meshes as OCCT's shapes, for the formats that hold nothing else.
#include <BRep_Builder.hxx>
#include <Geom_Line.hxx>
#include <Geom_Plane.hxx>
#include <Poly_Triangulation.hxx>
#include <Precision.hxx>
#include <TopoDS_Compound.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>
#include <TopoDS_Vertex.hxx>
#include <TopoDS_Wire.hxx>
#include <gp_Ax2.hxx>
#include <map>

#include "bridge.h"

using namespace bridge;

namespace {

// Flat faces that share their edges and corners.
class Facets {
 public:
  explicit Facets(std::vector<double> positions)
      : positions_(std::move(positions)), vertices_(positions_.size() / 3) {}

  TopoDS_Face face(jint a, jint b, jint c) {
    const gp_Vec side(point(a), point(b));
    const gp_Vec normal = side ^ gp_Vec(point(a), point(c));
    // A triangle without area lies in any plane through its line.
    const gp_Dir up = normal.Magnitude() > gp::Resolution() ? gp_Dir(normal)
                                                            : gp_Ax2(point(a), side).XDirection();
    TopoDS_Wire wire;
    builder_.MakeWire(wire);
    for (auto [from, to] : {std::pair{a, b}, {b, c}, {c, a}}) {
      builder_.Add(wire, from < to ? edge(from, to) : edge(to, from).Reversed());
    }
    wire.Closed(true);
    TopoDS_Face face;
    builder_.MakeFace(face, new Geom_Plane(point(a), up), Precision::Confusion());
    builder_.Add(face, wire);
    return face;
  }

 private:
  gp_Pnt point(jint at) const {
    return {positions_[3 * at], positions_[3 * at + 1], positions_[3 * at + 2]};
  }

  const TopoDS_Vertex& vertex(jint at) {
    if (vertices_[at].IsNull())
      builder_.MakeVertex(vertices_[at], point(at), Precision::Confusion());
    return vertices_[at];
  }

  TopoDS_Shape edge(jint from, jint to) {
    TopoDS_Edge& edge = edges_[{from, to}];
    if (edge.IsNull()) {
      const gp_Vec along(point(from), point(to));
      builder_.MakeEdge(edge, new Geom_Line(point(from), along), Precision::Confusion());
      builder_.Add(edge, vertex(from).Oriented(TopAbs_FORWARD));
      builder_.Add(edge, vertex(to).Oriented(TopAbs_REVERSED));
      builder_.Range(edge, 0, along.Magnitude());
    }
    return edge;
  }

  BRep_Builder builder_;
  std::vector<double> positions_;
  std::vector<TopoDS_Vertex> vertices_;
  std::map<std::pair<jint, jint>, TopoDS_Edge> edges_;
};

}  // namespace

NATIVE(jlong, Facets, makeShell)(JNIEnv* env, jclass, jdoubleArray positions, jintArray triangles) {
  return guarded(env, [&] {
    Facets facets(doublesOf(env, positions));
    const std::vector<jint> corners = intsOf(env, triangles);
    BRep_Builder builder;
    TopoDS_Shell shell;
    builder.MakeShell(shell);
    for (size_t at = 0; at < corners.size(); at += 3) {
      builder.Add(shell, facets.face(corners[at], corners[at + 1], corners[at + 2]));
    }
    return hold(shell);
  });
}

NATIVE(jlong, Facets, makeSolid)(JNIEnv* env, jclass, jlongArray shells) {
  return guarded(env, [&] {
    BRep_Builder builder;
    TopoDS_Solid solid;
    builder.MakeSolid(solid);
    for (TopoDS_Shape& shell : shapesOf(env, shells)) {
      shell.Closed(true);
      builder.Add(solid, shell);
    }
    return hold(solid);
  });
}

NATIVE(jlong, Facets, makeCompound)(JNIEnv* env, jclass, jlongArray shapes) {
  return guarded(env, [&] {
    BRep_Builder builder;
    TopoDS_Compound compound;
    builder.MakeCompound(compound);
    for (const TopoDS_Shape& shape : shapesOf(env, shapes)) builder.Add(compound, shape);
    return hold(compound);
  });
}

NATIVE(jlong, Facets, makeTessellated)(JNIEnv* env, jclass, jdoubleArray positions,
                                       jintArray triangles) {
  return guarded(env, [&] {
    const std::vector<double> p = doublesOf(env, positions);
    const std::vector<jint> t = intsOf(env, triangles);
    const occ::handle<Poly_Triangulation> mesh = new Poly_Triangulation(
        static_cast<int>(p.size() / 3), static_cast<int>(t.size() / 3), false);
    for (int i = 0; i < mesh->NbNodes(); i++)
      mesh->SetNode(i + 1, {p[3 * i], p[3 * i + 1], p[3 * i + 2]});
    for (int i = 0; i < mesh->NbTriangles(); i++) {
      mesh->SetTriangle(i + 1, {t[3 * i] + 1, t[3 * i + 1] + 1, t[3 * i + 2] + 1});
    }
    TopoDS_Face face;
    BRep_Builder().MakeFace(face, mesh);
    return hold(face);
  });
}
