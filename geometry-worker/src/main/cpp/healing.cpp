#include "healing.h"

#include <BRepBuilderAPI_Copy.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepClass3d_SolidClassifier.hxx>
#include <BRep_Tool.hxx>
#include <OSD_Parallel.hxx>
#include <ShapeBuild_ReShape.hxx>
#include <ShapeFix_Edge.hxx>
#include <ShapeFix_Face.hxx>
#include <ShapeFix_Shape.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <algorithm>
#include <map>
#include <set>

#include "outlines.h"
#include "topology.h"

namespace bridge {
namespace {

// The widest gap that healing may close, in millimetres, as in OCCT's reader.
constexpr double kWidestGap = 1;

// A shape with more than this many cores' share of the edges gets all the cores for its faces.
constexpr double kOutsize = 1.2;

// OCCT's own list copies every edge of a shape before it sees that none has been replaced.
class Replacements : public ShapeBuild_ReShape {
 public:
  Replacements() { ModeConsiderLocation() = true; }

  using ShapeBuild_ReShape::Apply;
  TopoDS_Shape Apply(const TopoDS_Shape& shape, TopAbs_ShapeEnum until = TopAbs_SHAPE) override {
    if (shape.IsNull() || affects(shape)) return ShapeBuild_ReShape::Apply(shape, until);
    myStatus = ShapeExtend::EncodeStatus(ShapeExtend_OK);
    return shape;
  }

 private:
  bool affects(const TopoDS_Shape& shape) const {
    if (IsRecorded(shape)) return true;
    for (TopoDS_Iterator it(shape, false, false); it.More(); it.Next()) {
      if (affects(it.Value())) return true;
    }
    return false;
  }
};

void prepare(ShapeFix_Root& fixing, const occ::handle<Replacements>& made, double precision) {
  fixing.SetContext(made);
  fixing.SetPrecision(precision);
  fixing.SetMinTolerance(Precision::Confusion());
  fixing.SetMaxTolerance(std::max(precision, kWidestGap));
}

// Widens the tolerances of edges and their ends to the gaps that are really there.
void settle(const TopoDS_Shape& shape, Elements& settled) {
  ShapeFix_Edge fixing;
  for (TopExp_Explorer it(shape, TopAbs_EDGE); it.More(); it.Next()) {
    if (const int known = settled.Extent(); settled.Add(it.Current()) <= known) continue;
    fixing.FixSameParameter(TopoDS::Edge(it.Current()));
    fixing.FixVertexTolerance(TopoDS::Edge(it.Current()));
  }
}

// Adds only what STEP leaves out of a sound shape: curves on surfaces, tolerances, seams and poles.
TopoDS_Shape completed(const TopoDS_Shape& shape, const occ::handle<Replacements>& made,
                       double precision) {
  std::vector<TopoDS_Face> faces;
  for (const TopoDS_Shape& face : listOf(shape, TopAbs_FACE)) {
    faces.push_back(TopoDS::Face(face.Oriented(TopAbs_FORWARD)));
  }
  drawOutlines(faces, precision);
  Elements settled;
  settle(shape, settled);
  std::erase_if(faces, hasClosedOutline);
  ShapeFix_Face fixing;
  prepare(fixing, made, precision);
  for (const TopoDS_Face& face : faces) {
    fixing.Init(face);
    fixing.Perform();
  }
  const TopoDS_Shape result = made->Apply(shape);
  settle(result, settled);
  return result;
}

// OCCT's check passes a solid that is inside out.
bool facesOutward(const TopoDS_Shape& shape) {
  if (shape.ShapeType() != TopAbs_SOLID) return true;
  if (shape.NbChildren() != 1) return false;
  BRepClass3d_SolidClassifier classifier(shape);
  classifier.PerformInfinitePoint(Precision::Confusion());
  return classifier.State() == TopAbs_OUT;
}

bool isValid(const TopoDS_Shape& shape) {
  return !shape.IsNull() && BRepCheck_Analyzer(shape, true, true).IsValid();
}

void adopt(Patient& patient, const TopoDS_Shape& healed, Replacements& made) {
  patient.shape = healed;
  const Elements kept = elementsOf(healed, TopAbs_FACE);
  for (auto& [before, now] : patient.faces) {
    if (!kept.Contains(now)) now = made.Apply(now);
  }
}

// Works on a copy, for OCCT's repairs go best on a shape that is as its reader left it.
bool complete(Patient& patient, double precision) {
  BRepBuilderAPI_Copy copy(patient.shape, false);
  const occ::handle<Replacements> made = new Replacements;
  const TopoDS_Shape shape = completed(copy.Shape(), made, precision);
  // A tolerance that wide would hide a fault from the check.
  if (BRep_Tool::MaxTolerance(shape, TopAbs_VERTEX) > std::max(precision, kWidestGap)) return false;
  if (!isValid(shape) || !facesOutward(shape)) return false;
  for (auto& [before, now] : patient.faces) now = copy.ModifiedShape(before);
  adopt(patient, shape, *made);
  return true;
}

bool repair(Patient& patient, double precision) {
  const occ::handle<Replacements> made = new Replacements;
  ShapeFix_Shape fixing;
  prepare(fixing, made, precision);
  fixing.Init(patient.shape);
  fixing.Perform();
  adopt(patient, fixing.Shape(), *made);
  return isValid(patient.shape);
}

void treat(Patient& patient, double precision) {
  for (const TopoDS_Shape& face : listOf(patient.shape, TopAbs_FACE)) {
    patient.faces.emplace_back(face, face);
  }
  for (const auto cure : {complete, repair}) {
    try {
      patient.valid = patient.valid || cure(patient, precision);
    } catch (const Standard_Failure&) {
      // A shape that neither cures stays as far as it got, and is checked like any other.
    }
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
  std::set<size_t> inTurn = entangled(patients);
  // The largest start first, so that no thread is left alone with one at the end.
  std::vector<std::pair<int, size_t>> order;
  double edges = 0;
  for (size_t i = 0; i < patients.size(); i++) {
    if (!inTurn.contains(i)) edges += order.emplace_back(edgeCount(patients[i].shape), i).first;
  }
  std::ranges::sort(order, std::greater());
  std::vector<size_t> abreast;
  for (const auto& [size, i] : order) {
    if (size > kOutsize * edges / OSD_Parallel::NbLogicalProcessors()) {
      inTurn.insert(i);
    } else {
      abreast.push_back(i);
    }
  }
  OSD_Parallel::For(0, static_cast<int>(abreast.size()),
                    [&](int i) { treat(patients[abreast[i]], precision); });
  for (size_t i : inTurn) treat(patients[i], precision);
}

}  // namespace bridge
