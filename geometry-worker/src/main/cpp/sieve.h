// The first half of a boolean, which finds where its shapes meet.
#pragma once

#include <BOPAlgo_PaveFiller.hxx>

namespace bridge {

// OCCT intersects whatever has overlapping boxes, which takes milliseconds for each pair with a
// spline or a torus in it. This first drops the pairs that can be proved to have nothing to find.
class SievingFiller : public BOPAlgo_PaveFiller {
 protected:
  void Init(const Message_ProgressRange& progress) override;
};

}  // namespace bridge
