// The pieces of a curve or a surface on which it is smooth.
#pragma once

#include <Adaptor3d_Surface.hxx>
#include <NCollection_Array1.hxx>
#include <vector>

namespace bridge {

// Parameters in ascending order, between which a function is smooth.
using Breaks = std::vector<double>;

// Cuts each span evenly, so that there are at least so many pieces. `fill` gives the spans' ends.
template <class Fill>
Breaks breaksOf(int spans, int leastPieces, Fill fill) {
  NCollection_Array1<double> knots(1, spans + 1);
  fill(knots);
  const int pieces = (leastPieces + spans - 1) / spans;
  Breaks breaks{knots.First()};
  for (int span = 1; span <= spans; span++) {
    for (int piece = 1; piece <= pieces; piece++) {
      breaks.push_back(knots(span) + (knots(span + 1) - knots(span)) * piece / pieces);
    }
  }
  return breaks;
}

template <class Curve>
Breaks breaksAlong(const Curve& curve, int leastPieces) {
  return breaksOf(curve.NbIntervals(GeomAbs_CN), leastPieces,
                  [&](auto& knots) { curve.Intervals(knots, GeomAbs_CN); });
}

inline Breaks breaksInU(const Adaptor3d_Surface& surface, int leastPieces) {
  return breaksOf(surface.NbUIntervals(GeomAbs_CN), leastPieces,
                  [&](auto& knots) { surface.UIntervals(knots, GeomAbs_CN); });
}

inline Breaks breaksInV(const Adaptor3d_Surface& surface, int leastPieces) {
  return breaksOf(surface.NbVIntervals(GeomAbs_CN), leastPieces,
                  [&](auto& knots) { surface.VIntervals(knots, GeomAbs_CN); });
}

// Whether a surface is made of straight lines that run along V.
inline bool isRuledInV(const Adaptor3d_Surface& surface) {
  const GeomAbs_SurfaceType type = surface.GetType();
  return type == GeomAbs_Plane || type == GeomAbs_Cylinder || type == GeomAbs_Cone ||
         type == GeomAbs_SurfaceOfExtrusion;
}

}  // namespace bridge
