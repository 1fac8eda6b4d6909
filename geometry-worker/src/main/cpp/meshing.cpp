#include <BRepBndLib.hxx>
#include <BRepLib_ToolTriangulatedShape.hxx>
#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <Geom_OffsetSurface.hxx>
#include <OSD_Parallel.hxx>
#include <Poly_Triangulation.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <TopoDS_Vertex.hxx>
#include <algorithm>
#include <cmath>
#include <set>

#include "bridge.h"
#include "ruled_faces.h"

using namespace bridge;

namespace {

using Shapes = NCollection_IndexedMap<TopoDS_Shape, TopTools_ShapeMapHasher>;

constexpr jint kNone = -1;

// Joins the faces' own triangulations. Nodes become one vertex where they lie on one edge or
// corner of the shape, never because they are near, so a solid is watertight whatever its gaps.
class Stitching {
 public:
  explicit Stitching(const TopoDS_Shape& shape) {
    TopExp::MapShapes(shape, TopAbs_EDGE, edges_);
    TopExp::MapShapes(shape, TopAbs_VERTEX, corners_);
    cornerVertices_.assign(corners_.Extent(), kNone);
    edgeVertices_.resize(edges_.Extent());
    seams_.assign(edges_.Extent(), 0);
  }

  void add(const TopoDS_Face& face, bool wanted) {
    TopLoc_Location location;
    const occ::handle<Poly_Triangulation>& patch = BRep_Tool::Triangulation(face, location);
    if (wanted && !patch.IsNull()) {
      const jint first = static_cast<jint>(nodeVertices_.size());
      nodeVertices_.resize(first + patch->NbNodes(), kNone);
      for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
        addEdge(TopoDS::Edge(it.Current()), face, patch, location, first);
      }
      const bool reversed = face.Orientation() == TopAbs_REVERSED;
      addNodes(*patch, location.Transformation(), reversed, first);
      addTriangles(*patch, reversed != location.Transformation().IsNegative(), first);
    }
    faceStarts_.push_back(static_cast<jint>(triangles_.size() / 3));
  }

  Packet packet() const {
    std::vector<jint> edgeStarts{0}, polylines;
    for (const std::vector<jint>& edge : edgeVertices_) {
      polylines.insert(polylines.end(), edge.begin(), edge.end());
      edgeStarts.push_back(static_cast<jint>(polylines.size()));
    }
    Packet packet;
    packet.putArray(positions_);
    packet.putArray(nodeVertices_);
    packet.putArray(normals_);
    packet.putArray(triangles_);
    packet.putArray(faceStarts_);
    packet.putArray(edgeStarts);
    packet.putArray(polylines);
    packet.putArray(seams_);
    return packet;
  }

 private:
  jint newVertex(const gp_Pnt& point) {
    positions_.insert(positions_.end(), {point.X(), point.Y(), point.Z()});
    return static_cast<jint>(positions_.size() / 3 - 1);
  }

  jint vertexOf(const TopoDS_Vertex& corner) {
    jint& vertex = cornerVertices_[corners_.FindIndex(corner) - 1];
    if (vertex == kNone) vertex = newVertex(BRep_Tool::Pnt(corner));
    return vertex;
  }

  void addEdge(const TopoDS_Edge& edge, const TopoDS_Face& face,
               const occ::handle<Poly_Triangulation>& patch, const TopLoc_Location& location,
               jint first) {
    const auto& polygon = BRep_Tool::PolygonOnTriangulation(edge, patch, location);
    TopoDS_Vertex start, end;
    TopExp::Vertices(edge, start, end);
    if (polygon.IsNull() || start.IsNull() || end.IsNull()) return;
    const int count = polygon->NbNodes();
    auto vertexAt = [&](int i) -> jint& { return nodeVertices_[first + polygon->Node(i + 1) - 1]; };
    if (BRep_Tool::Degenerated(edge)) {
      for (int i = 0; i < count; i++) vertexAt(i) = vertexOf(start);
      return;
    }
    const int index = edges_.FindIndex(edge) - 1;
    seams_[index] |= BRep_Tool::IsClosed(edge, face);
    std::vector<jint>& polyline = edgeVertices_[index];
    if (polyline.empty()) {
      polyline.push_back(vertexOf(start));
      for (int i = 1; i < count - 1; i++) {
        const gp_Pnt point = patch->Node(polygon->Node(i + 1)).Transformed(location);
        polyline.push_back(vertexAt(i) == kNone ? newVertex(point) : vertexAt(i));
      }
      polyline.push_back(vertexOf(end));
    }
    if (std::ssize(polyline) != count) return;
    for (int i = 0; i < count; i++) vertexAt(i) = polyline[i];
  }

  void addNodes(const Poly_Triangulation& patch, const gp_Trsf& motion, bool reversed, jint first) {
    for (int node = 1; node <= patch.NbNodes(); node++) {
      jint& vertex = nodeVertices_[first + node - 1];
      if (vertex == kNone) vertex = newVertex(patch.Node(node).Transformed(motion));
      const gp_XYZ normal = patch.Normal(node).Transformed(motion).XYZ() * (reversed ? -1 : 1);
      for (int axis = 1; axis <= 3; axis++)
        normals_.push_back(static_cast<float>(normal.Coord(axis)));
    }
  }

  void addTriangles(const Poly_Triangulation& patch, bool flipped, jint first) {
    for (int triangle = 1; triangle <= patch.NbTriangles(); triangle++) {
      int a, b, c;
      patch.Triangle(triangle).Get(a, b, c);
      a += first - 1, b += first - 1, c += first - 1;
      if (flipped) std::swap(b, c);
      // At a pole, two corners of a triangle are one vertex.
      const jint u = nodeVertices_[a], v = nodeVertices_[b], w = nodeVertices_[c];
      if (u != v && v != w && w != u) triangles_.insert(triangles_.end(), {a, b, c});
    }
  }

  Shapes edges_, corners_;
  std::vector<jint> cornerVertices_, nodeVertices_, triangles_, seams_, faceStarts_{0};
  std::vector<std::vector<jint>> edgeVertices_;
  std::vector<double> positions_;
  std::vector<float> normals_;
};

// Moves a face onto an equal surface of a general kind, with the same parameters.
void disguise(const TopoDS_Face& face) {
  TopLoc_Location location;
  const occ::handle<Geom_Surface> general =
      new Geom_OffsetSurface(BRep_Tool::Surface(face, location), 0, true);
  BRep_Builder builder;
  for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
    const TopoDS_Edge edge = TopoDS::Edge(it.Current().Oriented(TopAbs_FORWARD));
    double first, last;
    const occ::handle<Geom2d_Curve> curve = BRep_Tool::CurveOnSurface(edge, face, first, last);
    if (curve.IsNull()) return;
    if (BRep_Tool::IsClosed(edge, face)) {
      builder.UpdateEdge(
          edge, curve, BRep_Tool::CurveOnSurface(TopoDS::Edge(edge.Reversed()), face, first, last),
          general, location, 0);
    } else {
      builder.UpdateEdge(edge, curve, general, location, 0);
    }
    builder.Range(edge, general, location, first, last);
  }
  builder.UpdateFace(face, general, location, BRep_Tool::Tolerance(face));
}

// Whether a face's triangles reach all of its edges and leave no hole. In this checksum a side
// cancels its neighbour's, or the piece of an edge that it lies on.
bool covered(const TopoDS_Face& face) {
  TopLoc_Location location;
  const occ::handle<Poly_Triangulation>& patch = BRep_Tool::Triangulation(face, location);
  if (patch.IsNull()) return false;
  uint64_t sum = 0;
  auto addSide = [&](uint64_t a, uint64_t b) {
    const uint64_t mixed = (std::min(a, b) << 32 | std::max(a, b)) * 0x9E3779B97F4A7C15;
    if (a != b) sum ^= mixed ^ mixed >> 29;
  };
  for (int triangle = 1; triangle <= patch->NbTriangles(); triangle++) {
    int a, b, c;
    patch->Triangle(triangle).Get(a, b, c);
    addSide(a, b), addSide(b, c), addSide(c, a);
  }
  for (TopExp_Explorer it(face, TopAbs_EDGE); it.More(); it.Next()) {
    if (it.Current().Orientation() >= TopAbs_INTERNAL) continue;
    const auto& polygon =
        BRep_Tool::PolygonOnTriangulation(TopoDS::Edge(it.Current()), patch, location);
    if (polygon.IsNull()) return false;
    for (int i = 1; i < polygon->NbNodes(); i++) addSide(polygon->Node(i), polygon->Node(i + 1));
  }
  return sum == 0;
}

// OCCT's short cuts for cones and cylinders fail on some faces that its general way can mesh.
bool disguiseUnmeshed(const Shapes& faces) {
  bool any = false;
  for (int i = 1; i <= faces.Extent(); i++) {
    const TopoDS_Face face = TopoDS::Face(faces(i).Oriented(TopAbs_FORWARD));
    if (!covered(face)) {
      disguise(face);
      any = true;
    }
  }
  return any;
}

// Faces that repeat share a triangulation, which only one thread may write to.
void computeNormals(const Shapes& faces) {
  std::set<const Poly_Triangulation*> seen;
  std::vector<std::pair<TopoDS_Face, occ::handle<Poly_Triangulation>>> patches;
  for (int i = 1; i <= faces.Extent(); i++) {
    TopLoc_Location location;
    const TopoDS_Face& face = TopoDS::Face(faces(i));
    const occ::handle<Poly_Triangulation>& patch = BRep_Tool::Triangulation(face, location);
    if (!patch.IsNull() && seen.insert(patch.get()).second) patches.emplace_back(face, patch);
  }
  OSD_Parallel::For(0, static_cast<int>(patches.size()), [&](int i) {
    BRepLib_ToolTriangulatedShape::ComputeNormals(patches[i].first, patches[i].second);
  });
}

}  // namespace

NATIVE(jdouble, Meshing, looseDiagonal)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] {
    Bnd_Box box;
    BRepBndLib::Add(shapeAt(shape), box, false);
    return std::sqrt(box.SquareExtent());
  });
}

NATIVE(jbyteArray, Meshing, triangulate)
(JNIEnv* env, jclass, jlong handle, jdouble tolerance, jdouble radians, jboolean solidsOnly) {
  return guarded(env, [&] {
    const TopoDS_Shape& shape = shapeAt(handle);
    IMeshTools_Parameters parameters;
    parameters.Deflection = std::max(tolerance, Precision::Confusion());
    parameters.Angle = radians;
    parameters.InParallel = true;
    mesh(shape, parameters);
    Shapes faces;
    TopExp::MapShapes(shape, TopAbs_FACE, faces);
    if (disguiseUnmeshed(faces)) {
      BRepTools::Clean(shape);
      mesh(shape, parameters);
    }
    computeNormals(faces);
    Shapes enclosing;
    for (TopExp_Explorer it(shape, TopAbs_SOLID); solidsOnly && it.More(); it.Next()) {
      TopExp::MapShapes(it.Current(), TopAbs_FACE, enclosing);
    }
    Stitching stitching(shape);
    for (int i = 1; i <= faces.Extent(); i++) {
      stitching.add(TopoDS::Face(faces(i)), !solidsOnly || enclosing.Contains(faces(i)));
    }
    return toJava(env, stitching.packet().bytes());
  });
}
