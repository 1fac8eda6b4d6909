#pragma once

#include <TopoDS_Shape.hxx>
#include <utility>
#include <vector>

namespace bridge {

// A solid, shell or face as a reader left it, and then as it is once healed.
struct Patient {
  TopoDS_Shape shape;
  // Each face that it had, and what that became.
  std::vector<std::pair<TopoDS_Shape, TopoDS_Shape>> faces;
  bool valid = false;
};

// Heals side by side what OCCT's STEP reader would heal one by one.
void heal(std::vector<Patient>& patients, double precision);

}  // namespace bridge
