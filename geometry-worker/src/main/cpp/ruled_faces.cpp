#include "ruled_faces.h"

#include <BRepMesh_Context.hxx>
#include <BRepMesh_FaceDiscret.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRepMesh_MeshAlgoFactory.hxx>
#include <BRepMesh_ShapeTool.hxx>
#include <GCPnts_TangentialDeflection.hxx>
#include <IMeshData_Curve.hxx>
#include <IMeshData_Edge.hxx>
#include <IMeshData_Face.hxx>
#include <IMeshData_PCurve.hxx>
#include <IMeshData_Wire.hxx>
#include <Poly_Triangulation.hxx>
#include <algorithm>

#include "delaunay.h"

namespace bridge {
namespace {

// How many of an edge's steps round the axis a triangle may span. Its sag goes with the square,
// which must stay under the Tessellator's DEFLECTIONS_IN_TOLERANCE.
constexpr double kWidestSpan = 1.5;

// The points along a face's edges, loop after loop.
struct Rim {
  std::vector<gp_XY> places;
  std::vector<gp_Pnt> points;
  std::vector<int> ends;
};

// Adds a loop, and tells each edge its points' numbers. Fails unless the edges join up.
bool addLoop(const IMeshData::IFaceHandle& face, const IMeshData::IWireHandle& wire, Rim& rim) {
  const size_t first = rim.places.size();
  int* closing = nullptr;
  for (int e = 0; e < wire->EdgesNb(); e++) {
    const TopAbs_Orientation way = wire->GetEdgeOrientation(e);
    if (way != TopAbs_FORWARD && way != TopAbs_REVERSED) return false;
    const IMeshData::ICurveHandle& curve = wire->GetEdge(e)->GetCurve();
    const IMeshData::IPCurveHandle& drawn = wire->GetEdge(e)->GetPCurve(face.get(), way);
    const int count = drawn->ParametersNb();
    if (count < 2 || count != curve->ParametersNb()) return false;
    for (int step = 0; step < count; step++) {
      const int i = way == TopAbs_FORWARD ? step : count - 1 - step;
      if (step > 0 || e == 0) {
        rim.places.push_back(drawn->GetPoint(i).XY());
        rim.points.push_back(curve->GetPoint(i));
      } else if (!drawn->GetPoint(i).IsEqual(rim.places.back(), Precision::Confusion())) {
        return false;
      }
      closing = &drawn->GetIndex(i);
      *closing = static_cast<int>(rim.places.size());
    }
  }
  if (!closing || !rim.places.back().IsEqual(rim.places[first], Precision::Confusion())) {
    return false;
  }
  *closing = static_cast<int>(first) + 1;
  rim.places.pop_back();
  rim.points.pop_back();
  rim.ends.push_back(static_cast<int>(rim.places.size()));
  return true;
}

// No triangle may span much more of the angle round the axis than the edges' own steps do.
std::vector<std::array<int, 3>> filledRound(const Rim& rim, const gp_Lin& axis, double deflection,
                                            const IMeshTools_Parameters& parameters) {
  double radius = 0;
  for (const gp_Pnt& point : rim.points) radius = std::max(radius, axis.Distance(point));
  const double step = GCPnts_TangentialDeflection::ArcAngularStep(
      radius, deflection, parameters.Angle, parameters.MinSize);
  // With the face's whole height as long as one step, triangles run along the axis.
  const auto [low, high] =
      std::ranges::minmax(rim.places, {}, [](const gp_XY& p) { return p.Y(); });
  std::vector<gp_XY> squashed;
  for (const gp_XY& place : rim.places) {
    squashed.emplace_back(place.X() / step, place.Y() / (high.Y() - low.Y()));
  }
  std::vector<std::array<int, 3>> triangles = filled(squashed, rim.ends);
  for (const auto& [a, b, c] : triangles) {
    const auto [left, right] = std::minmax({squashed[a].X(), squashed[b].X(), squashed[c].X()});
    if (right - left > kWidestSpan) return {};
  }
  return triangles;
}

bool meshFromRim(const IMeshData::IFaceHandle& face, const IMeshTools_Parameters& parameters) {
  const BRepAdaptor_Surface& surface = *face->GetSurface();
  const GeomAbs_SurfaceType type = surface.GetType();
  if (type != GeomAbs_Plane && type != GeomAbs_Cylinder && type != GeomAbs_Cone) return false;
  Rim rim;
  for (int w = 0; w < face->WiresNb(); w++) {
    if (!addLoop(face, face->GetWire(w), rim)) return false;
  }
  if (rim.places.empty()) return false;
  const std::vector<std::array<int, 3>> triangles =
      type == GeomAbs_Plane ? filled(rim.places, rim.ends)
                            : filledRound(rim,
                                          type == GeomAbs_Cone ? gp_Lin(surface.Cone().Axis())
                                                               : gp_Lin(surface.Cylinder().Axis()),
                                          face->GetDeflection(), parameters);
  if (triangles.empty()) return false;
  const int nodes = static_cast<int>(rim.places.size());
  occ::handle<Poly_Triangulation> patch =
      new Poly_Triangulation(nodes, static_cast<int>(triangles.size()), true);
  for (int node = 0; node < nodes; node++) {
    patch->SetNode(node + 1, rim.points[node]);
    patch->SetUVNode(node + 1, rim.places[node]);
  }
  for (int number = 1; const auto& [a, b, c] : triangles) {
    patch->SetTriangle(number++, {a + 1, b + 1, c + 1});
  }
  BRepMesh_ShapeTool::AddInFace(face->GetFace(), patch);
  return true;
}

bool hasSeam(const IMeshData::IFaceHandle& face, const IMeshData::IWireHandle& wire) {
  for (int e = 0; e < wire->EdgesNb(); e++) {
    if (wire->GetEdge(e)->GetPCurves(face.get()).Size() > 1) return true;
  }
  return false;
}

// OCCT 8.0.0 takes a seam for a boundary only in the first loop, and can put a hole first.
void putSeamFirst(const IMeshData::IFaceHandle& face) {
  const auto loop = [&](int w) -> auto& {
    return const_cast<IMeshData::IWireHandle&>(face->GetWire(w));
  };
  for (int w = 0; w < face->WiresNb(); w++) {
    if (hasSeam(face, loop(w))) return std::swap(loop(0), loop(w));
  }
}

class RimFirst : public IMeshTools_MeshAlgo {
 public:
  void Perform(const IMeshData::IFaceHandle& face, const IMeshTools_Parameters& parameters,
               const Message_ProgressRange& progress) override {
    if (meshFromRim(face, parameters)) return;
    putSeamFirst(face);
    BRepMesh_MeshAlgoFactory()
        .GetAlgo(face->GetSurface()->GetType(), parameters)
        ->Perform(face, parameters, progress);
  }
};

class RimFirstFactory : public IMeshTools_MeshAlgoFactory {
 public:
  occ::handle<IMeshTools_MeshAlgo> GetAlgo(GeomAbs_SurfaceType,
                                           const IMeshTools_Parameters&) const override {
    return new RimFirst;
  }
};

}  // namespace

void mesh(const TopoDS_Shape& shape, const IMeshTools_Parameters& parameters) {
  const occ::handle<IMeshTools_Context> context = new BRepMesh_Context;
  context->SetFaceDiscret(new BRepMesh_FaceDiscret(new RimFirstFactory));
  BRepMesh_IncrementalMesh mesher;
  mesher.SetShape(shape);
  mesher.ChangeParameters() = parameters;
  mesher.Perform(context);
}

}  // namespace bridge
