// Finds all the faces of a round hole or boss from one of its walls.
#include <BRepAdaptor_Surface.hxx>
#include <BRepTools.hxx>
#include <BRep_Tool.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Wire.hxx>
#include <algorithm>
#include <gp_Lin.hxx>
#include <numbers>

#include "face_edits.h"
#include "prisms.h"

using namespace bridge;

namespace {

// In radii of the wall. A counterbore or a nut trap is narrower, and a cup around its drain wider.
constexpr double kReach = 3;
// Radians, and shares of the wall's radius. Faces that were fitted to a mesh agree no better.
constexpr double kCoaxial = 1e-3;
// A slot's end turns through a half circle, and a teardrop hole through three quarters.
constexpr double kLeastTurn = 1.25 * std::numbers::pi;

BRepAdaptor_Surface surfaceOf(const TopoDS_Shape& face) { return {TopoDS::Face(face)}; }

std::optional<gp_Ax1> wallAxisOf(const TopoDS_Shape& face) {
  const BRepAdaptor_Surface surface = surfaceOf(face);
  if (surface.GetType() == GeomAbs_Cylinder) return surface.Cylinder().Axis();
  if (surface.GetType() == GeomAbs_Cone) return surface.Cone().Axis();
  return {};
}

class RoundFeature {
 public:
  RoundFeature(const Owners& owners, const TopoDS_Shape& wall, const gp_Ax1& axis, Extent extent)
      : owners_(owners), wall_(wall), axis_(axis), extent_(extent) {
    radius_ = reachOf(wall);
    hole_ = facesAxis(wall);
  }

  void addTo(Elements& chosen) {
    if (!goesRound()) return;
    members_.Add(wall_);
    // A floor joins only once all the walls around it have, so one sweep is not enough.
    for (int known = 0; known < members_.Extent();) {
      known = members_.Extent();
      for (int i = 1; i <= members_.Extent(); i++) growFrom(TopoDS_Shape(members_(i)));
    }
    for (int i = 1; i <= members_.Extent(); i++) chosen.Add(members_(i));
    if (!hole_) addBores(chosen);
  }

 private:
  // The other faces at the edges of a face, or of one of its wires.
  Shapes beside(const TopoDS_Shape& face, const TopoDS_Shape& outline) const {
    Shapes found;
    for (TopExp_Explorer edge(outline, TopAbs_EDGE); edge.More(); edge.Next()) {
      for (const TopoDS_Shape& other : owners_.FindFromKey(edge.Current())) {
        if (!other.IsSame(face)) found.push_back(other);
      }
    }
    return found;
  }

  double reachOf(const TopoDS_Shape& face) const {
    double reach = 0;
    for (TopExp_Explorer vertex(face, TopAbs_VERTEX); vertex.More(); vertex.Next()) {
      reach = std::max(reach, axis_.Distance(BRep_Tool::Pnt(TopoDS::Vertex(vertex.Current()))));
    }
    return reach;
  }

  bool facesAxis(const TopoDS_Shape& face) const {
    const gp_Ax1 normal = probe(face);
    const gp_Vec along(axis_.Direction()), out(axis_.Location(), normal.Location());
    return (out - along * out.Dot(along)).Dot(normal.Direction()) < 0;
  }

  bool onAxis(const gp_Pnt& point) const { return axis_.Distance(point) < kCoaxial * radius_; }

  bool onAxis(const gp_Ax1& other) const {
    return other.IsParallel(axis_.Position(), kCoaxial) && onAxis(other.Location());
  }

  // Files often hold a wall as two halves.
  bool continuesWall(const TopoDS_Shape& face) const {
    return surfaceOf(face).GetType() == surfaceOf(wall_).GetType() && onAxis(*wallAxisOf(face)) &&
           std::abs(reachOf(face) - radius_) < kCoaxial * radius_;
  }

  bool goesRound() const {
    Elements pieces;
    pieces.Add(wall_);
    for (const TopoDS_Shape& face : beside(wall_, wall_)) {
      if (continuesWall(face)) pieces.Add(face);
    }
    double turn = 0;
    for (int i = 1; i <= pieces.Extent(); i++) {
      turn += surfaceOf(pieces(i)).LastUParameter() - surfaceOf(pieces(i)).FirstUParameter();
    }
    return turn > kLeastTurn;
  }

  // Whether a face could be a wall, a chamfer or a fillet of this feature.
  bool lines(const TopoDS_Shape& face) const {
    const BRepAdaptor_Surface surface = surfaceOf(face);
    const auto shapedSo = [&] {
      switch (surface.GetType()) {
        case GeomAbs_Plane:
          return hole_ && extent_ == Extent::kWhole &&
                 normalOf(face)->IsNormal(axis_.Direction(), kCoaxial);
        case GeomAbs_Cylinder:
          return extent_ == Extent::kWhole ? onAxis(*wallAxisOf(face)) : continuesWall(face);
        case GeomAbs_Cone:
          return onAxis(*wallAxisOf(face));
        case GeomAbs_Torus:
          return onAxis(surface.Torus().Axis());
        case GeomAbs_Sphere:
          return onAxis(surface.Sphere().Location());
        default:
          return liesBetweenWallAndOneFace(face);
      }
    };
    return shapedSo() && reachOf(face) <= kReach * radius_ && facesAxis(face) == hole_;
  }

  // A blend at a mouth in a curved face is a spline, which only its neighbours give away.
  bool liesBetweenWallAndOneFace(const TopoDS_Shape& blend) const {
    Elements hosts;
    for (const TopoDS_Shape& face : beside(blend, blend)) {
      if (!members_.Contains(face) && surfaceOf(face).GetType() <= GeomAbs_Torus) hosts.Add(face);
    }
    return hosts.Extent() == 1;
  }

  bool isFloor(const TopoDS_Shape& face) const {
    if (!normalOf(face) || !normalOf(face)->IsParallel(axis_.Direction(), kCoaxial)) return false;
    if (reachOf(face) > kReach * radius_) return false;
    if (hole_ && extent_ == Extent::kWhole) {
      return std::ranges::all_of(beside(face, face), [&](const auto& each) { return lines(each); });
    }
    return std::ranges::all_of(beside(face, BRepTools::OuterWire(TopoDS::Face(face))),
                               [&](const auto& each) { return members_.Contains(each); });
  }

  void growFrom(const TopoDS_Shape& member) {
    if (extent_ == Extent::kStep && normalOf(member)) return;
    for (const TopoDS_Shape& face : beside(member, member)) {
      if (!members_.Contains(face) && (lines(face) || isFloor(face))) members_.Add(face);
    }
  }

  // Whether the faces that were added to this feature's own border on no others.
  bool isBlind(const Elements& both) const {
    for (int i = members_.Extent() + 1; i <= both.Extent(); i++) {
      if (!std::ranges::all_of(beside(both(i), both(i)),
                               [&](const auto& each) { return both.Contains(each); })) {
        return false;
      }
    }
    return true;
  }

  // The screw hole in a boss goes where the boss goes, but may outlast it if it comes out
  // elsewhere.
  void addBores(Elements& chosen) const {
    for (int i = 1; i <= members_.Extent(); i++) {
      for (const TopoDS_Shape& face : beside(members_(i), members_(i))) {
        const std::optional<gp_Ax1> axis = wallAxisOf(face);
        if (axis && !chosen.Contains(face) && onAxis(*axis) && facesAxis(face)) {
          Elements both = members_;
          RoundFeature(owners_, face, *axis, Extent::kWhole).addTo(both);
          if (extent_ == Extent::kStep && !isBlind(both)) continue;
          for (int added = 1; added <= both.Extent(); added++) chosen.Add(both(added));
        }
      }
    }
  }

  const Owners& owners_;
  const TopoDS_Shape wall_;
  const gp_Lin axis_;
  const Extent extent_;
  double radius_;
  bool hole_;
  Elements members_;
};

}  // namespace

Shapes bridge::withRoundFeatures(const TopoDS_Shape& solid, const Shapes& faces, Extent extent) {
  const Owners owners = ownersOf(solid, TopAbs_EDGE, TopAbs_FACE);
  Elements chosen;
  for (const TopoDS_Shape& face : faces) {
    chosen.Add(face);
    const std::optional<gp_Ax1> axis = wallAxisOf(face);
    // A cone by itself is a chamfer, which can be taken off its hole.
    if (axis && (extent == Extent::kWhole || surfaceOf(face).GetType() == GeomAbs_Cylinder)) {
      RoundFeature(owners, face, *axis, extent).addTo(chosen);
    }
  }
  Shapes all;
  for (int i = 1; i <= chosen.Extent(); i++) all.push_back(chosen(i));
  return all;
}
