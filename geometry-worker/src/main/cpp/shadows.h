// A solid as it is seen along an axis, to prove that a prism keeps clear of its edges.
#pragma once

#include <Bnd_Box.hxx>
#include <gp_Circ2d.hxx>

#include "prisms.h"

namespace bridge {

// The room that a prism takes, with its axis as Z: a box, or the cylinder within it.
struct Footprint {
  Bnd_Box box;
  std::optional<gp_Circ2d> circle;

  Footprint(const Prism& prism, double margin);
  bool meets(const gp_Pnt2d& from, const gp_Pnt2d& to) const;
  gp_Pnt2d middle() const;
};

// A flat face that a prism passes through or ends on.
struct Crossing {
  TopoDS_Shape face;
  double level;
  bool entersSolid;
};

class Shadows {
 public:
  Shadows(const TopoDS_Shape& solid, const gp_Dir& axis);

  const gp_Dir& axis() const { return axis_; }
  // How far a footprint must be widened to allow for the chords that stand in for curves.
  double margin() const { return 3 * sag_; }

  // In order along the axis, or none if the footprint may touch any other face, or any edge.
  std::vector<Crossing> crossings(const Footprint& footprint);

 private:
  enum class Overlap { kClear, kWithin, kUnknown };

  struct Polyline {
    Bnd_Box box;
    std::vector<gp_Pnt2d> points;
  };

  struct Shadow {
    TopoDS_Shape face;
    Bnd_Box box;
    // Worked out when they are first needed.
    std::vector<Polyline> edges;
  };

  Overlap overlap(Shadow& shadow, const Footprint& footprint) const;
  std::vector<Polyline> outlineOf(const TopoDS_Shape& face) const;

  gp_Dir axis_;
  gp_Trsf turn_;
  double sag_ = 0;
  std::vector<Shadow> shadows_;
};

}  // namespace bridge
