#include <BRepBndLib.hxx>
#include <BRepExtrema_DistanceSS.hxx>
#include <BRepExtrema_SolutionElem.hxx>
#include <Bnd_Box.hxx>
#include <algorithm>
#include <cstdint>
#include <tuple>
#include <unordered_set>

#include "topology.h"

using namespace bridge;

namespace {

// In millimetres. Boxes are this much too large, so a pair must promise more to be worth trying.
constexpr double kGain = 5e-7;

// The faces, edges and vertices of one shape that a search has met, each with its box.
class Pieces {
 public:
  std::vector<int> of(const TopoDS_Shape& part) {
    std::vector<int> numbers;
    for (TopAbs_ShapeEnum type : kElementTypes) {
      const Elements found = elementsOf(part, type);
      for (int i = 1; i <= found.Extent(); i++) numbers.push_back(add(found(i)));
    }
    return numbers;
  }
  const TopoDS_Shape& shape(int number) const { return shapes_(number); }
  const Bnd_Box& box(int number) const { return boxes_[number - 1]; }
  int dimension(int number) const {
    const TopAbs_ShapeEnum type = shape(number).ShapeType();
    return type == TopAbs_FACE ? 2 : type == TopAbs_EDGE;
  }

 private:
  int add(const TopoDS_Shape& piece) {
    const int number = shapes_.Add(piece);
    if (number > std::ssize(boxes_)) BRepBndLib::Add(piece, boxes_.emplace_back(), false);
    return number;
  }

  Elements shapes_;
  std::vector<Bnd_Box> boxes_;
};

// Unlike BRepExtrema_DistShapeShape, this wants one pair of points and not all, so it passes over
// ties and stops at the first contact.
class Search {
 public:
  explicit Search(double below) : best_(below) {}

  void include(const TopoDS_Shape& from, const TopoDS_Shape& to) {
    const std::vector<int> others = to_.of(to);
    for (int a : from_.of(from)) {
      for (int b : others) {
        if (from_.box(a).IsVoid() || to_.box(b).IsVoid()) continue;
        const double least = from_.box(a).Distance(to_.box(b));
        if (least < best_ - kGain && seen_.insert(std::int64_t{a} << 32 | b).second) {
          pairs_.emplace_back(from_.dimension(a) + to_.dimension(b), least, a, b);
        }
      }
    }
  }

  // Vertices come first: they are cheap, and each answer spares some of the costly pairs.
  std::vector<double> nearest() {
    std::ranges::sort(pairs_);
    std::vector<double> points;
    for (const auto& [dimensions, least, a, b] : pairs_) {
      if (least >= best_ - kGain) continue;
      const BRepExtrema_DistanceSS pair(from_.shape(a), to_.shape(b), from_.box(a), to_.box(b),
                                        best_);
      for (int i = 1; pair.IsDone() && i <= pair.Seq1Value().Length(); i++) {
        const gp_Pnt &p = pair.Seq1Value()(i).Point(), &q = pair.Seq2Value()(i).Point();
        if (p.Distance(q) < best_) {
          best_ = p.Distance(q);
          points = {p.X(), p.Y(), p.Z(), q.X(), q.Y(), q.Z()};
        }
      }
    }
    return points;
  }

 private:
  double best_;
  Pieces from_, to_;
  std::unordered_set<std::int64_t> seen_;
  std::vector<std::tuple<int, double, int, int>> pairs_;
};

}  // namespace

NATIVE(jdoubleArray, Extrema, search)
(JNIEnv* env, jclass, jlong from, jlong to, jintArray facePairs, jdouble below) {
  return guarded(env, [&] {
    Search search(below);
    const std::vector<jint> faces = intsOf(env, facePairs);
    if (faces.empty()) search.include(shapeAt(from), shapeAt(to));
    const Elements fromFaces = elementsOf(shapeAt(from), TopAbs_FACE);
    const Elements toFaces = elementsOf(shapeAt(to), TopAbs_FACE);
    for (size_t at = 0; at < faces.size(); at += 2) {
      search.include(fromFaces(faces[at] + 1), toFaces(faces[at + 1] + 1));
    }
    return toJava(env, search.nearest());
  });
}
