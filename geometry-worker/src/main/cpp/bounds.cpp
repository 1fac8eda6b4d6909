// Tight boxes. A shape reaches farthest at a vertex, at the peak of an edge, or at the peak of a
// face that is curved both ways. OCCT's own search for peaks is slow, and can stop short of them.
#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepClass_FaceClassifier.hxx>
#include <BRep_Tool.hxx>
#include <BndLib_Add3dCurve.hxx>
#include <Bnd_Box.hxx>
#include <TopoDS.hxx>
#include <algorithm>
#include <functional>
#include <list>

#include "breaks.h"
#include "topology.h"

using namespace bridge;

namespace {

// Samples start the search. They cut a whole range, and each of its spans, into so many pieces.
constexpr int kPiecesOfRange = 16;
constexpr int kPiecesOfSpan = 3;

// A climb ends after this many steps, or when halving a step this often finds nothing higher.
constexpr int kMostSteps = 40;
constexpr int kHalvings = 12;

// Millimetres by which a peak must widen the box, and a step must promise to rise, to count.
constexpr double kNegligible = 1e-11;

// The least bend that a step reckons with, as a share of the slope and the largest bend. It keeps
// the step short along a ridge.
constexpr double kLeastBend = 1e-6;

int piecesFor(int spans) { return std::max(kPiecesOfRange, kPiecesOfSpan * spans); }

// A point with its first and second derivatives.
struct Jet {
  gp_Pnt point;
  gp_Vec u, v, uu, vv, uv;
};

struct Peak {
  double reach;
  gp_Pnt point;
  gp_Pnt2d at;
  // Null for the peak of an edge.
  TopoDS_Face face;
};

// Points of an edge or a face, on a grid of its parameters. An edge has one row.
class Lattice {
 public:
  explicit Lattice(const BRepAdaptor_Curve& curve)
      : us_(breaksAlong(curve, piecesFor(curve.NbIntervals(GeomAbs_CN)))),
        vs_{0},
        jetAt_([curve](const gp_XY& at) {
          Jet jet;
          curve.D2(at.X(), jet.point, jet.u, jet.uu);
          return jet;
        }) {
    for (double u : us_) points_.push_back(curve.Value(u).XYZ());
  }

  explicit Lattice(const BRepAdaptor_Surface& surface)
      : face_(surface.Face()),
        us_(breaksInU(surface, piecesFor(surface.NbUIntervals(GeomAbs_CN)))),
        vs_(breaksInV(surface, piecesFor(surface.NbVIntervals(GeomAbs_CN)))),
        jetAt_([surface](const gp_XY& at) {
          Jet jet;
          surface.D2(at.X(), at.Y(), jet.point, jet.u, jet.v, jet.uu, jet.vv, jet.uv);
          return jet;
        }) {
    for (double u : us_) {
      for (double v : vs_) points_.push_back(surface.Value(u, v).XYZ());
    }
  }

  // Climbs from each sample that reaches as far as any beside it, and might lead farther yet.
  void addPeaks(const gp_XYZ& way, double toBeat, std::vector<Peak>& peaks) const {
    for (size_t i = 0; i < us_.size(); i++) {
      for (size_t j = 0; j < vs_.size(); j++) {
        const double own = points_[i * vs_.size() + j].Dot(way);
        const auto [iLow, iHigh] = around(i, us_);
        const auto [jLow, jHigh] = around(j, vs_);
        double least = own, most = own;
        for (size_t k = iLow; k <= iHigh && most == own; k++) {
          for (size_t l = jLow; l <= jHigh; l++) {
            const double reach = points_[k * vs_.size() + l].Dot(way);
            least = std::min(least, reach);
            most = std::max(most, reach);
          }
        }
        // Between samples a smooth function rises by less than it falls from one to the next.
        if (most == own && own + (own - least) > toBeat) {
          const gp_XY cell(us_[iHigh] - us_[iLow], vs_[jHigh] - vs_[jLow]);
          const Peak peak = climb({us_[i], vs_[j]}, cell / 2, way);
          if (peak.reach > toBeat) peaks.push_back(peak);
        }
      }
    }
  }

 private:
  static std::pair<size_t, size_t> around(size_t index, const Breaks& all) {
    return {index == 0 ? 0 : index - 1, std::min(index + 1, all.size() - 1)};
  }

  Peak climb(gp_XY at, const gp_XY& cell, const gp_XYZ& way) const {
    Jet jet = jetAt_(at);
    const auto rises = [&](gp_XY step) {
      for (int halvings = 0; halvings < kHalvings && step.SquareModulus() > 0; halvings++) {
        const gp_XY next(std::clamp(at.X() + step.X(), us_.front(), us_.back()),
                         std::clamp(at.Y() + step.Y(), vs_.front(), vs_.back()));
        const Jet there = jetAt_(next);
        if ((there.point.XYZ() - jet.point.XYZ()).Dot(way) > 0) {
          at = next;
          jet = there;
          return true;
        }
        step /= 2;
      }
      return false;
    };
    for (int steps = 0; steps < kMostSteps && rises(newtonStep(jet, at, cell, way));) steps++;
    return {jet.point.XYZ().Dot(way), jet.point, at, face_};
  }

  // At most a cell long, and zero at a peak. A parameter that presses on its limit stays there.
  gp_XY newtonStep(const Jet& jet, const gp_XY& at, const gp_XY& cell, const gp_Vec& way) const {
    const auto room = [](double slope, double value, const Breaks& range, double size) {
      return value == (slope > 0 ? range.back() : range.front()) ? 0 : size;
    };
    const double x = room(jet.u.Dot(way), at.X(), us_, cell.X());
    const double y = room(jet.v.Dot(way), at.Y(), vs_, cell.Y());
    const gp_XY slope(x * jet.u.Dot(way), y * jet.v.Dot(way));
    if (slope.Modulus() < kNegligible) return {};
    const double a = -x * x * jet.uu.Dot(way), b = -x * y * jet.uv.Dot(way),
                 c = -y * y * jet.vv.Dot(way);
    const double mean = (a + c) / 2, spread = std::hypot((a - c) / 2, b);
    const double lift =
        std::max(0.0, kLeastBend * (slope.Modulus() + std::abs(mean) + spread) - (mean - spread));
    gp_XY step((c + lift) * slope.X() - b * slope.Y(), (a + lift) * slope.Y() - b * slope.X());
    step /= (a + lift) * (c + lift) - b * b;
    step /= std::max(1.0, step.Modulus());
    return slope.Dot(step) < kNegligible ? gp_XY() : gp_XY(x * step.X(), y * step.Y());
  }

  TopoDS_Face face_;
  Breaks us_, vs_;
  std::function<Jet(const gp_XY&)> jetAt_;
  std::vector<gp_XYZ> points_;
};

double reachOf(const Bnd_Box& box, const gp_XYZ& way) {
  return box.IsVoid() ? -Precision::Infinite()
                      : std::max(box.CornerMin().XYZ().Dot(way), box.CornerMax().XYZ().Dot(way));
}

bool isTrimmedOff(const Peak& peak) {
  return !peak.face.IsNull() &&
         BRepClass_FaceClassifier(peak.face, peak.at, Precision::PConfusion()).State() ==
             TopAbs_OUT;
}

void addPeaks(const std::list<Lattice>& lattices, Bnd_Box& box) {
  for (const gp_Dir& way : {gp::DX(), gp::DY(), gp::DZ(), -gp::DX(), -gp::DY(), -gp::DZ()}) {
    std::vector<Peak> peaks;
    for (const Lattice& lattice : lattices) {
      lattice.addPeaks(way.XYZ(), reachOf(box, way.XYZ()) + kNegligible, peaks);
    }
    std::ranges::stable_sort(peaks, std::greater{}, &Peak::reach);
    const auto farthest = std::ranges::find_if_not(peaks, isTrimmedOff);
    if (farthest != peaks.end()) box.Add(farthest->point);
  }
}

bool covers(const Bnd_Box& outer, const Bnd_Box& inner) {
  return !inner.IsVoid() && !outer.IsOut(inner.CornerMin()) && !outer.IsOut(inner.CornerMax());
}

void addEdges(const TopoDS_Shape& shape, Bnd_Box& box) {
  std::list<Lattice> lattices;
  for (const TopoDS_Shape& each : listOf(shape, TopAbs_EDGE)) {
    const TopoDS_Edge& edge = TopoDS::Edge(each);
    if (BRep_Tool::Degenerated(edge) || !BRep_Tool::IsGeometric(edge)) continue;
    const BRepAdaptor_Curve curve(edge);
    if (curve.GetType() == GeomAbs_Circle || curve.GetType() == GeomAbs_Ellipse) {
      BndLib_Add3dCurve::Add(curve, 0, box);
    } else if (curve.GetType() != GeomAbs_Line) {
      lattices.emplace_back(curve);
    }
  }
  addPeaks(lattices, box);
}

void addFaces(const TopoDS_Shape& shape, Bnd_Box& box) {
  std::list<Lattice> lattices;
  for (const TopoDS_Shape& each : listOf(shape, TopAbs_FACE)) {
    const TopoDS_Face& face = TopoDS::Face(each);
    if (!BRep_Tool::IsGeometric(face) || face.NbChildren() == 0) {
      BRepBndLib::AddOptimal(face, box, false, false);
      box.SetGap(0);
    } else if (!isRuledInV(BRepAdaptor_Surface(face, false))) {
      Bnd_Box loose;
      BRepBndLib::Add(face, loose, false);
      if (!covers(box, loose)) lattices.emplace_back(BRepAdaptor_Surface(face));
    }
  }
  addPeaks(lattices, box);
}

}  // namespace

NATIVE(jdoubleArray, ShapeProperties, corners)(JNIEnv* env, jclass, jlong handle) {
  return guarded(env, [&] {
    const TopoDS_Shape& shape = shapeAt(handle);
    Bnd_Box box;
    for (const TopoDS_Shape& vertex : listOf(shape, TopAbs_VERTEX)) {
      box.Add(BRep_Tool::Pnt(TopoDS::Vertex(vertex)));
    }
    addEdges(shape, box);
    addFaces(shape, box);
    const gp_Pnt min = box.CornerMin(), max = box.CornerMax();
    return toJava(env, std::array{min.X(), min.Y(), min.Z(), max.X(), max.Y(), max.Z()});
  });
}
