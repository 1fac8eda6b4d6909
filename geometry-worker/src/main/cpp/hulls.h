// Proofs that a curved face keeps clear of something, from the convex hulls of control points.
#pragma once

#include <Bnd_Box.hxx>
#include <Geom_BSplineSurface.hxx>
#include <TopoDS_Shape.hxx>
#include <gp_Pln.hxx>
#include <memory>
#include <vector>

namespace bridge {

// A net of control points that holds a face, an edge or a vertex. It is halved as far as needed.
class Hull {
 public:
  // None for a kind of curve or surface that no spline matches exactly.
  static std::unique_ptr<Hull> around(const TopoDS_Shape& shape);

  explicit Hull(const occ::handle<Geom_BSplineSurface>& patch);

  // False also if the two come so close that the proof would be long.
  bool keepsClearOf(Hull& other, double gap, int halvings = 0);

  // Whether one border lies in the plane, and all the rest rises from it on one side.
  bool standsOn(const gp_Pln& plane, double gap) const;

 private:
  bool isPartedFrom(const Hull& other, const gp_XYZ& axis, double gap) const;
  std::pair<double, double> extentAlong(const gp_XYZ& axis) const;
  std::vector<Hull>& halves();

  occ::handle<Geom_BSplineSurface> patch_;
  Bnd_Box box_;
  gp_XYZ normal_;
  std::vector<Hull> halves_;
};

}  // namespace bridge
