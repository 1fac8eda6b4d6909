#include "healing.h"

#include <BRepCheck_Analyzer.hxx>
#include <BRepLib.hxx>
#include <OSD_Parallel.hxx>
#include <ShapeBuild_ReShape.hxx>
#include <ShapeFix_Shape.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <algorithm>
#include <map>
#include <set>

namespace bridge {
namespace {

using Faces = NCollection_IndexedMap<TopoDS_Shape, TopTools_ShapeMapHasher>;

// The widest gap that healing may close, in millimetres, as in OCCT's reader.
constexpr double kWidestGap = 1;

// OCCT projects an edge onto its plane anew each time that it needs it there.
void keepCurvesOnPlanes(const TopoDS_Shape& shape) {
  for (TopExp_Explorer faces(shape, TopAbs_FACE); faces.More(); faces.Next()) {
    for (TopExp_Explorer edges(faces.Current(), TopAbs_EDGE); edges.More(); edges.Next()) {
      BRepLib::BuildPCurveForEdgeOnPlane(TopoDS::Edge(edges.Current()),
                                         TopoDS::Face(faces.Current()));
    }
  }
}

void treat(Patient& patient, double precision) {
  for (TopExp_Explorer it(patient.shape, TopAbs_FACE); it.More(); it.Next()) {
    patient.faces.emplace_back(it.Current(), it.Current());
  }
  try {
    keepCurvesOnPlanes(patient.shape);
    ShapeFix_Shape fixing(patient.shape);
    fixing.SetPrecision(precision);
    fixing.SetMinTolerance(Precision::Confusion());
    fixing.SetMaxTolerance(std::max(precision, kWidestGap));
    fixing.Perform();
    patient.shape = fixing.Shape();
    Faces kept;
    TopExp::MapShapes(patient.shape, TopAbs_FACE, kept);
    for (auto& [before, now] : patient.faces) {
      if (!kept.Contains(before)) now = fixing.Context()->Apply(before);
    }
    patient.valid = BRepCheck_Analyzer(patient.shape, true, true).IsValid();
  } catch (const Standard_Failure&) {
    // It stays as far as it got, and is checked like any other shape.
  }
}

// Healing writes to edges and vertices, so shapes that share any must take turns.
std::set<size_t> entangled(const std::vector<Patient>& patients) {
  std::map<const TopoDS_TShape*, size_t> owners;
  std::set<size_t> found;
  for (size_t i = 0; i < patients.size(); i++) {
    for (TopExp_Explorer it(patients[i].shape, TopAbs_VERTEX); it.More(); it.Next()) {
      if (owners.try_emplace(it.Current().TShape().get(), i).first->second != i) found.insert(i);
    }
  }
  return found;
}

int edgeCount(const TopoDS_Shape& shape) {
  int count = 0;
  for (TopExp_Explorer it(shape, TopAbs_EDGE); it.More(); it.Next()) count++;
  return count;
}

}  // namespace

void heal(std::vector<Patient>& patients, double precision) {
  const std::set<size_t> later = entangled(patients);
  // The largest start first, so that no thread is left alone with one at the end.
  std::vector<std::pair<int, size_t>> order;
  for (size_t i = 0; i < patients.size(); i++) {
    if (!later.contains(i)) order.emplace_back(-edgeCount(patients[i].shape), i);
  }
  std::ranges::sort(order);
  OSD_Parallel::For(0, static_cast<int>(order.size()),
                    [&](int i) { treat(patients[order[i].second], precision); });
  for (size_t i : later) treat(patients[i], precision);
}

}  // namespace bridge
