#include "delaunay.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <deque>
#include <utility>

namespace bridge {
namespace {

// Points are put on a grid of so many steps, on which every test is exact.
constexpr std::int64_t kGrid = 1 << 26;

// A first triangle this far out holds them all, and the circle test still fits 128 bits.
constexpr std::int64_t kFar = 4 * kGrid;

constexpr int kNone = -1;

struct Spot {
  std::int64_t x, y;
  bool operator==(const Spot&) const = default;
};

// Triangle t has the sides 3t to 3t + 2, anticlockwise.
int next(int side) { return side % 3 == 2 ? side - 2 : side + 1; }
int previous(int side) { return side % 3 == 0 ? side + 2 : side - 1; }

class Triangulation {
 public:
  explicit Triangulation(std::vector<Spot> spots)
      : count_(static_cast<int>(spots.size())), spots_(std::move(spots)), leaving_(count_ + 3) {
    spots_.insert(spots_.end(), {{-kFar, -kFar}, {2 * kFar, -kFar}, {-kFar, 2 * kFar}});
    sides_.reserve(6 * count_ + 3);
    sides_.resize(3);
    set(0, count_, kNone), set(1, count_ + 1, kNone), set(2, count_ + 2, kNone);
  }

  // Goes from coarse to fine, so that each point starts beside one that is in, and upsets little.
  bool insertAll() {
    if (!insert(0, count_)) return false;
    for (int stride = static_cast<int>(std::bit_floor<unsigned>(count_)); stride > 0; stride /= 2) {
      for (int point = stride; point < count_; point += 2 * stride) {
        if (!insert(point, point - stride)) return false;
      }
    }
    return true;
  }

  // Makes a side from one point to another, which stays. Sloan's way: flip what crosses it.
  bool constrain(int from, int to) {
    std::deque<std::pair<int, int>> crossing;
    if (sideOf(from, to) == kNone && !findCrossing(from, to, crossing)) return false;
    for (; !crossing.empty(); crossing.pop_front()) {
      const int side = sideOf(crossing.front().first, crossing.front().second);
      const int near = apex(side), far = apex(sides_[side].twin);
      if (turn(near, start(side), far) <= 0 || turn(far, end(side), near) <= 0) {
        crossing.push_back(crossing.front());
        continue;
      }
      flip(side);
      if (turn(from, to, near) * turn(from, to, far) < 0) crossing.emplace_back(near, far);
    }
    sides_[sideOf(from, to)].bounds = true;
    return true;
  }

  std::vector<std::array<int, 3>> inside() {
    for (int side = 0; side < std::ssize(sides_); side++) doubtful_.push_back(side);
    legalise();
    std::vector<int> reached;
    for (int side = 0; side < std::ssize(sides_); side++) {
      if (sides_[side].bounds) reached.push_back(side / 3);
    }
    std::vector<char> taken(sides_.size() / 3);
    std::vector<std::array<int, 3>> triangles;
    for (size_t i = 0; i < reached.size(); i++) {
      const int first = 3 * reached[i];
      if (std::exchange(taken[reached[i]], true)) continue;
      for (int side = first; side < first + 3; side++) {
        if (start(side) >= count_ || end(side) >= count_ || sides_[sides_[side].twin].bounds) {
          return {};
        }
        if (!sides_[side].bounds) reached.push_back(sides_[side].twin / 3);
      }
      triangles.push_back({start(first), end(first), apex(first)});
    }
    return triangles;
  }

 private:
  struct Side {
    int start = kNone;
    int twin = kNone;
    // Whether it is part of a loop, which has the region on this side.
    bool bounds = false;
  };

  int start(int side) const { return sides_[side].start; }
  int end(int side) const { return start(next(side)); }
  int apex(int side) const { return start(previous(side)); }

  // 1 for a turn to the left, and -1 for one to the right.
  int turn(int a, int b, int c) const {
    const Spot &p = spots_[a], &q = spots_[b], &r = spots_[c];
    const std::int64_t area = (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
    return (area > 0) - (area < 0);
  }

  bool inCircle(int a, int b, int c, int point) const {
    const auto from = [&](int i) {
      return Spot{spots_[i].x - spots_[point].x, spots_[i].y - spots_[point].y};
    };
    const auto term = [](const Spot& p, const Spot& q, const Spot& r) {
      return static_cast<__int128>(p.x * p.x + p.y * p.y) * (q.x * r.y - q.y * r.x);
    };
    const Spot p = from(a), q = from(b), r = from(c);
    return term(p, q, r) + term(q, r, p) + term(r, p, q) > 0;
  }

  void set(int side, int from, int twin, bool bounds = false) {
    sides_[side] = {from, twin, bounds};
    leaving_[from] = side;
    if (twin != kNone) sides_[twin].twin = side;
  }

  void move(const Side& old, int side) { set(side, old.start, old.twin, old.bounds); }

  void flip(int side) {
    const int twin = sides_[side].twin;
    const Side toApex = sides_[next(side)], fromApex = sides_[previous(side)];
    const Side toFar = sides_[next(twin)], fromFar = sides_[previous(twin)];
    set(side, fromFar.start, twin), move(fromApex, next(side)), move(toFar, previous(side));
    set(twin, fromApex.start, side), move(fromFar, next(twin)), move(toApex, previous(twin));
  }

  void legalise() {
    while (!doubtful_.empty()) {
      const int side = doubtful_.back(), twin = sides_[side].twin;
      doubtful_.pop_back();
      if (twin == kNone || sides_[side].bounds || sides_[twin].bounds ||
          !inCircle(start(twin), end(twin), apex(twin), apex(side))) {
        continue;
      }
      flip(side);
      doubtful_.insert(doubtful_.end(), {next(side), previous(side), next(twin), previous(twin)});
    }
  }

  // A point on a side leaves a flat triangle, which the first flip removes.
  bool insert(int point, int neighbour) {
    int side = leaving_[neighbour];
    for (int passed = 0; passed < 3; side = next(side), passed++) {
      if (turn(start(side), end(side), point) < 0) side = sides_[side].twin, passed = 0;
    }
    const std::array old{sides_[side], sides_[next(side)], sides_[previous(side)]};
    if (std::ranges::any_of(old, [&](auto& it) { return spots_[it.start] == spots_[point]; })) {
      return false;
    }
    const int added = static_cast<int>(sides_.size());
    const std::array firsts{side - side % 3, added, added + 3};
    sides_.resize(added + 6);
    for (int i = 0; i < 3; i++) {
      move(old[i], firsts[i]);
      set(firsts[i] + 1, old[(i + 1) % 3].start, firsts[(i + 1) % 3] + 2);
      set(firsts[i] + 2, point, firsts[(i + 2) % 3] + 1);
      doubtful_.push_back(firsts[i]);
    }
    for (size_t i = 0; i < 2; i++) {
      if (turn(start(firsts[i]), end(firsts[i]), point) == 0) std::swap(doubtful_[i], doubtful_[2]);
    }
    legalise();
    return true;
  }

  // The first side out of a point that passes a test, going round it.
  template <class Test>
  int around(int point, Test test) const {
    int side = leaving_[point];
    while (!test(side)) {
      side = sides_[previous(side)].twin;
      if (side == leaving_[point]) return kNone;
    }
    return side;
  }

  // There is no way round a corner of the first triangle, but only one end can be such a corner.
  int sideOf(int from, int to) const {
    if (from >= count_) return sides_[sideOf(to, from)].twin;
    return around(from, [&](int side) { return end(side) == to; });
  }

  // Fails if a point or another loop is in the way.
  bool findCrossing(int from, int to, std::deque<std::pair<int, int>>& crossing) const {
    const int opening = around(from, [&](int side) {
      return turn(from, to, end(side)) < 0 && turn(from, to, apex(side)) > 0;
    });
    if (opening == kNone) return false;
    for (int side = next(opening);;) {
      const int twin = sides_[side].twin;
      if (sides_[side].bounds || sides_[twin].bounds) return false;
      crossing.emplace_back(start(side), end(side));
      if (apex(twin) == to) return true;
      const int way = turn(from, to, apex(twin));
      if (way == 0) return false;
      side = way > 0 ? next(twin) : previous(twin);
    }
  }

  int count_;
  std::vector<Spot> spots_;
  std::vector<int> leaving_, doubtful_;
  std::vector<Side> sides_;
};

std::vector<Spot> onGrid(const std::vector<gp_XY>& points) {
  const auto [left, right] = std::ranges::minmax(points, {}, [](const gp_XY& p) { return p.X(); });
  const auto [low, high] = std::ranges::minmax(points, {}, [](const gp_XY& p) { return p.Y(); });
  const double scale = kGrid / std::max(right.X() - left.X(), high.Y() - low.Y());
  std::vector<Spot> spots;
  for (const gp_XY& point : points) {
    const double x = (point.X() - left.X()) * scale, y = (point.Y() - low.Y()) * scale;
    if (!std::isfinite(x + y)) return {};
    spots.push_back({std::llround(x), std::llround(y)});
  }
  return spots;
}

}  // namespace

std::vector<std::array<int, 3>> filled(const std::vector<gp_XY>& points,
                                       const std::vector<int>& ends) {
  std::vector<Spot> spots = points.empty() ? std::vector<Spot>() : onGrid(points);
  if (spots.empty()) return {};
  Triangulation triangles(std::move(spots));
  if (!triangles.insertAll()) return {};
  for (int first = 0; const int end : ends) {
    if (end - first < 3) return {};
    for (int point = first; point < end; point++) {
      if (!triangles.constrain(point, point + 1 < end ? point + 1 : first)) return {};
    }
    first = end;
  }
  return triangles.inside();
}

}  // namespace bridge
