#include "soundness.h"

#include <BRepCheck_Analyzer.hxx>
#include <BRepCheck_Shell.hxx>
#include <BRep_Tool.hxx>
#include <Geom_Plane.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <TopoDS_Iterator.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Vertex.hxx>

using namespace bridge;

namespace {

// What OCCT's check asks of the faces of a solid's only shell, taken together.
bool isClosedAndOriented(const TopoDS_Shell& shell) {
  BRepCheck_Shell check(shell);
  return check.Status().First() == BRepCheck_NoError && check.Closed() == BRepCheck_NoError &&
         check.Orientation() == BRepCheck_NoError;
}

// All that a face's validity depends on and that an algorithm can change in place. Curves and
// surfaces are shared between shapes, so they are replaced and never changed.
class Fingerprint {
 public:
  explicit Fingerprint(const TopoDS_Face& face) {
    TopLoc_Location place;
    add(BRep_Tool::Surface(face, place).get());
    add(BRep_Tool::Tolerance(face));
    add(std::hash<TopoDS_Shape>()(face));
    for (TopExp_Explorer it(face.Oriented(TopAbs_FORWARD), TopAbs_EDGE); it.More(); it.Next()) {
      addEdge(TopoDS::Edge(it.Current()), face);
    }
  }

  jlong hash() const { return static_cast<jlong>(std::hash<std::string>()(bytes_)); }

 private:
  void addEdge(const TopoDS_Edge& edge, const TopoDS_Face& face) {
    TopLoc_Location place;
    double first = 0, last = 0;
    add(BRep_Tool::Curve(edge, place, first, last).get());
    add(std::array{first, last, BRep_Tool::Tolerance(edge)});
    add(edge.Orientation());
    add(std::array{BRep_Tool::SameParameter(edge), BRep_Tool::SameRange(edge)});
    // A curve on a plane is worked out anew when it is not stored.
    if (BRep_Tool::IsGeometric(face) &&
        !occ::down_cast<Geom_Plane>(BRep_Tool::Surface(face, place))) {
      add(BRep_Tool::CurveOnSurface(edge, face, first, last).get());
      add(std::array{first, last});
    }
    for (TopoDS_Iterator it(edge); it.More(); it.Next()) {
      const TopoDS_Vertex& vertex = TopoDS::Vertex(it.Value());
      add(vertex.TShape().get());
      add(BRep_Tool::Pnt(vertex));
      add(BRep_Tool::Tolerance(vertex));
    }
  }

  template <class Value>
  void add(const Value& value) {
    bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
  }

  std::string bytes_;
};

}  // namespace

bool bridge::isSound(const TopoDS_Shape& shape, const std::vector<TopoDS_Shape>& doubtfulFaces) {
  if (shape.ShapeType() != TopAbs_SOLID || shape.NbChildren() != 1 ||
      TopoDS_Iterator(shape).Value().ShapeType() != TopAbs_SHELL) {
    return BRepCheck_Analyzer(shape, true, true).IsValid();
  }
  return isClosedAndOriented(TopoDS::Shell(TopoDS_Iterator(shape).Value())) &&
         (doubtfulFaces.empty() ||
          BRepCheck_Analyzer(gathered(doubtfulFaces), true, true).IsValid());
}

NATIVE(jboolean, Soundness, check)(JNIEnv* env, jclass, jlong handle, jintArray faces) {
  return guarded(env, [&] {
    const TopoDS_Shape& shape = shapeAt(handle);
    return isSound(shape, elementsAt(env, shape, TopAbs_FACE, faces));
  });
}

NATIVE(jbyteArray, Soundness, fingerprints)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] {
    const std::vector<TopoDS_Shape> faces = listOf(shapeAt(shape), TopAbs_FACE);
    Packet packet;
    packet.putInt(static_cast<jint>(faces.size()));
    for (const TopoDS_Shape& face : faces) packet.putHandle(Fingerprint(TopoDS::Face(face)).hash());
    return toJava(env, packet.bytes());
  });
}
