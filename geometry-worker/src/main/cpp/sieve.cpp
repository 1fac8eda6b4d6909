#include "sieve.h"

#include <BOPDS_DS.hxx>
#include <BOPDS_Iterator.hxx>
#include <BOPDS_Tools.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRep_Tool.hxx>
#include <TopoDS.hxx>
#include <map>

#include "hulls.h"

using namespace bridge;

namespace {

// Millimetres that must be left between two tolerances, since a boolean may widen them.
constexpr double kLeastGap = 1e-2;

using Pairs = NCollection_DynamicArray<BOPDS_Pair>;

// OCCT shows its pairs only to a subclass.
struct Candidates : BOPDS_Iterator {
  static Pairs& withFaces(BOPDS_Iterator& iterator, TopAbs_ShapeEnum type) {
    return (iterator.*&Candidates::myLists)(BOPDS_Tools::TypeToInteger(type, TopAbs_FACE));
  }
};

class Sieve {
 public:
  explicit Sieve(const BOPDS_DS& shapes) : shapes_(shapes) {}

  bool drops(int one, int other) {
    if (!isCostly(one)) std::swap(one, other);
    if (!isCostly(one) || !hullOf(one) || !hullOf(other)) return false;
    const double gap = kLeastGap + toleranceOf(one) + toleranceOf(other);
    // Where only its edge lies in a flat face, the pair of that edge and that face finds it.
    if (is(GeomAbs_Plane, other) && hullOf(one)->standsOn(surfaceOf(other).Plane(), gap)) {
      return true;
    }
    try {
      return hullOf(one)->keepsClearOf(*hullOf(other), gap);
    } catch (const Standard_Failure&) {
      // A range of parameters can be too short to halve.
      return false;
    }
  }

 private:
  BRepAdaptor_Surface surfaceOf(int face) const {
    return BRepAdaptor_Surface(TopoDS::Face(shapes_.Shape(face)), false);
  }

  bool is(GeomAbs_SurfaceType type, int index) const {
    return shapes_.Shape(index).ShapeType() == TopAbs_FACE && surfaceOf(index).GetType() == type;
  }

  // OCCT has formulas for planes and quadrics, and searches on these.
  bool isCostly(int index) const {
    return is(GeomAbs_BSplineSurface, index) || is(GeomAbs_Torus, index);
  }

  double toleranceOf(int index) const {
    return BRep_Tool::MaxTolerance(shapes_.Shape(index), TopAbs_VERTEX);
  }

  Hull* hullOf(int index) {
    const auto [place, fresh] = hulls_.try_emplace(index);
    if (fresh) place->second = Hull::around(shapes_.Shape(index));
    return place->second.get();
  }

  const BOPDS_DS& shapes_;
  std::map<int, std::unique_ptr<Hull>> hulls_;
};

}  // namespace

void SievingFiller::Init(const Message_ProgressRange& progress) {
  BOPAlgo_PaveFiller::Init(progress);
  if (HasErrors()) return;
  Sieve sieve(*myDS);
  for (TopAbs_ShapeEnum type : {TopAbs_VERTEX, TopAbs_EDGE, TopAbs_FACE}) {
    Pairs& pairs = Candidates::withFaces(*myIterator, type);
    std::vector<BOPDS_Pair> kept;
    for (const BOPDS_Pair& pair : pairs) {
      int one, other;
      pair.Indices(one, other);
      if (!sieve.drops(one, other)) kept.push_back(pair);
    }
    pairs.Clear();
    for (const BOPDS_Pair& pair : kept) pairs.Append(pair);
  }
}
