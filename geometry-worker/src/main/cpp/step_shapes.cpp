// One shape as STEP's solids, surface models and tessellated shells.
#include <BRepClass3d.hxx>
#include <BRep_Tool.hxx>
#include <Poly_Triangulation.hxx>
#include <Precision.hxx>
#include <ShapeBuild_ReShape.hxx>
#include <ShapeUpgrade_ShapeDivideClosed.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>
#include <algorithm>
#include <numeric>

#include "step_faces.h"

using namespace bridge;

namespace {

// In millimetres: how far apart points may be that a reader should take for one.
double uncertaintyOf(const TopoDS_Shape& shape) {
  double sum = 0;
  int count = 0;
  for (TopExp_Explorer it(shape, TopAbs_VERTEX); it.More(); it.Next(), count++) {
    sum += BRep_Tool::Tolerance(TopoDS::Vertex(it.Current()));
  }
  return count == 0 ? Precision::Confusion() : sum / count;
}

// A shape, and for each of its faces the number of the body's face that it is all or part of.
struct Pieces {
  TopoDS_Shape shape;
  std::vector<jint> origins;
};

Pieces whole(const TopoDS_Shape& shape) {
  std::vector<jint> origins(elementsOf(shape, TopAbs_FACE).Extent());
  std::iota(origins.begin(), origins.end(), 0);
  return {shape, origins};
}

// Cuts each face that has a seam in two, which leaves no globe.
Pieces halved(const TopoDS_Shape& shape) {
  const std::vector<TopoDS_Shape> faces = listOf(shape, TopAbs_FACE);
  ShapeUpgrade_ShapeDivideClosed divide(shape);
  divide.Perform();
  Pieces pieces{divide.Result(), {}};
  const Elements all = elementsOf(pieces.shape, TopAbs_FACE);
  pieces.origins.assign(all.Extent(), -1);
  for (jint number = 0; number < std::ssize(faces); number++) {
    for (const TopoDS_Shape& piece :
         listOf(divide.GetContext()->Apply(faces[number]), TopAbs_FACE)) {
      if (const int index = all.FindIndex(piece)) pieces.origins[index - 1] = number;
    }
  }
  return pieces;
}

// Writes what Java's StepShape holds.
class StepShape {
 public:
  StepShape(const TopoDS_Shape& shape, Globes globes)
      : globes_(globes),
        uncertainty_(uncertaintyOf(shape)),
        faces_(elementsOf(shape, TopAbs_FACE)),
        faceEntities_(faces_.Extent()) {
    for (TopExp_Explorer it(shape, TopAbs_SOLID); it.More(); it.Next()) {
      addSolid(TopoDS::Solid(it.Current()));
    }
    for (TopExp_Explorer it(shape, TopAbs_SHELL, TopAbs_SOLID); it.More(); it.Next()) {
      addSheet(it.Current());
    }
    // No face is left out, not even one that lies within a solid and bounds nothing.
    for (int i = 1; i <= faces_.Extent(); i++) {
      if (faceEntities_[i - 1] != 0) continue;
      const TopoDS_Face& face = TopoDS::Face(faces_(i));
      BRep_Tool::IsGeometric(face) ? addSheet(face) : addTriangles(face);
    }
  }

  Packet packet() const {
    Packet packet;
    packet.putText(out_.text());
    packet.putInt(out_.count());
    packet.putDouble(uncertainty_);
    packet.putInt(std::any_of(faces_.cbegin(), faces_.cend(), [](const TopoDS_Shape& face) {
      return isNotchedGlobe(TopoDS::Face(face));
    }));
    for (const auto* numbers : {&solids_, &sheets_, &meshes_, &faceEntities_}) {
      packet.putArray(*numbers);
    }
    return packet;
  }

 private:
  std::vector<Ref> writeFaces(const TopoDS_Shape& shell, StepFaces& body, bool outerOnly) {
    std::vector<Ref> written;
    for (TopExp_Explorer it(shell, TopAbs_FACE); it.More(); it.Next()) {
      if (outerOnly && it.Current().Orientation() >= TopAbs_INTERNAL) continue;
      written.push_back(body.write(TopoDS::Face(it.Current())));
      faceEntities_[faces_.FindIndex(it.Current()) - 1] = written.back().number;
    }
    return written;
  }

  // A cavity is written as the shell of the solid that would fill it.
  void addSolid(const TopoDS_Solid& solid) {
    const std::vector<TopoDS_Shape> shells = listOf(solid, TopAbs_SHELL);
    if (shells.empty() || !hasSurfaces(solid)) return;
    TopoDS_Shape outer = shells.size() > 1 ? BRepClass3d::OuterShell(solid) : TopoDS_Shell();
    if (outer.IsNull()) outer = shells.front();
    StepFaces body(out_, solid, globes_);
    const std::vector<Ref> outside = writeFaces(outer, body, true);
    if (outside.empty()) return;
    const Ref skin = out_.add("CLOSED_SHELL('',", outside, ")");
    std::vector<Ref> cavities;
    for (const TopoDS_Shape& shell : shells) {
      if (shell.IsSame(outer)) continue;
      const std::vector<Ref> inside = writeFaces(shell.Reversed(), body, true);
      if (inside.empty()) continue;
      cavities.push_back(out_.add("ORIENTED_CLOSED_SHELL('',*,",
                                  out_.add("CLOSED_SHELL('',", inside, ")"), ",.F.)"));
    }
    const Ref entity = cavities.empty() ? out_.add("MANIFOLD_SOLID_BREP('',", skin, ")")
                                        : out_.add("BREP_WITH_VOIDS('',", skin, ",", cavities, ")");
    solids_.push_back(entity.number);
  }

  void addSheet(const TopoDS_Shape& shell) {
    if (!hasSurfaces(shell)) return;
    StepFaces body(out_, shell, globes_);
    const Ref open = out_.add("OPEN_SHELL('',", writeFaces(shell, body, false), ")");
    sheets_.push_back(out_.add("SHELL_BASED_SURFACE_MODEL('',(", open, "))").number);
  }

  void addTriangles(const TopoDS_Face& face) {
    TopLoc_Location location;
    const occ::handle<Poly_Triangulation>& mesh = BRep_Tool::Triangulation(face, location);
    if (mesh.IsNull()) throw std::runtime_error("a face has neither a surface nor triangles");
    std::vector<std::vector<double>> points;
    for (int node = 1; node <= mesh->NbNodes(); node++) {
      const gp_Pnt point = mesh->Node(node).Transformed(location);
      points.push_back({point.X(), point.Y(), point.Z()});
    }
    std::vector<std::vector<int>> triangles(mesh->NbTriangles(), std::vector<int>(3));
    for (int number = 1; std::vector<int>& corners : triangles) {
      mesh->Triangle(number++).Get(corners[0], corners[1], corners[2]);
      if (face.Orientation() == TopAbs_REVERSED) std::swap(corners[1], corners[2]);
    }
    const Ref list = out_.add("COORDINATES_LIST('',", mesh->NbNodes(), ",", points, ")");
    const Ref entity =
        out_.add("TRIANGULATED_FACE('',", list, ",", mesh->NbNodes(), ",(),$,(),", triangles, ")");
    faceEntities_[faces_.FindIndex(face) - 1] = entity.number;
    meshes_.push_back(out_.add("TESSELLATED_SHELL('',(", entity, "),$)").number);
  }

  static bool hasSurfaces(const TopoDS_Shape& body) {
    TopExp_Explorer it(body, TopAbs_FACE);
    const bool any = it.More();
    while (it.More() && BRep_Tool::IsGeometric(TopoDS::Face(it.Current()))) it.Next();
    return any && !it.More();
  }

  Entities out_;
  Globes globes_;
  double uncertainty_;
  Elements faces_;
  std::vector<jint> faceEntities_, solids_, sheets_, meshes_;
};

}  // namespace

NATIVE(jbyteArray, StepFiles, writeShape)(JNIEnv* env, jclass, jlong shape, jint globes) {
  return guarded(env, [&] {
    const auto way = static_cast<Globes>(globes);
    const Pieces pieces = (way == Globes::kInHalves ? halved : whole)(shapeAt(shape));
    Packet packet = StepShape(pieces.shape, way).packet();
    packet.putArray(pieces.origins);
    return toJava(env, packet.bytes());
  });
}
