// Builds solids exactly as Java's Blueprint spells them out. Nothing is computed or healed here.
#include <BRepCheck_Analyzer.hxx>
#include <BRep_Builder.hxx>
#include <Geom2d_BSplineCurve.hxx>
#include <Geom2d_Line.hxx>
#include <Geom_BSplineCurve.hxx>
#include <Geom_BSplineSurface.hxx>
#include <Geom_Circle.hxx>
#include <Geom_ConicalSurface.hxx>
#include <Geom_CylindricalSurface.hxx>
#include <Geom_Ellipse.hxx>
#include <Geom_Line.hxx>
#include <Geom_Plane.hxx>
#include <Geom_SphericalSurface.hxx>
#include <Geom_SurfaceOfRevolution.hxx>
#include <Geom_ToroidalSurface.hxx>
#include <Precision.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Compound.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>
#include <TopoDS_Shell.hxx>
#include <TopoDS_Solid.hxx>
#include <TopoDS_Vertex.hxx>
#include <TopoDS_Wire.hxx>
#include <stdexcept>
#include <unordered_map>

#include "bridge.h"

using namespace bridge;

namespace {

// In the order of Form.Kind.
enum Kind { kNone, kLine, kCircle, kEllipse, kSpline, kPlane, kCylinder, kCone, kSphere, kTorus };

struct Knots {
  int degree;
  NCollection_Array1<double> values;
  NCollection_Array1<int> multiplicities;
  int poles() const { return values.Length() + degree - 1; }
};

// Braced lists are used throughout, because only they evaluate their items in order.
class Reader {
 public:
  explicit Reader(std::vector<double> numbers) : numbers_(std::move(numbers)) {}

  TopoDS_Shape shape() {
    vertices_.resize(whole());
    for (TopoDS_Vertex& vertex : vertices_) {
      const gp_Pnt at = point();
      builder_.MakeVertex(vertex, at, number());
    }
    edges_.resize(whole());
    for (Edge& next : edges_) next = edge();
    const int solids = whole();
    if (solids == 1) return solid();
    TopoDS_Compound all;
    builder_.MakeCompound(all);
    for (int left = solids; left > 0; left--) builder_.Add(all, solid());
    return all;
  }

 private:
  struct Edge {
    TopoDS_Edge shape;
    double first, last;
  };

  double number() { return numbers_.at(next_++); }
  int whole() { return static_cast<int>(number()); }
  gp_XYZ point() { return {number(), number(), number()}; }
  gp_XY flatPoint() {
    const gp_XYZ at = point();
    return {at.X(), at.Y()};
  }
  gp_Ax2 frame() { return {gp_Pnt(point()), gp_Dir(point()), gp_Dir(point())}; }

  Knots knots() {
    const int degree = whole(), count = whole();
    Knots read{degree, NCollection_Array1<double>(1, count), NCollection_Array1<int>(1, count)};
    for (double& value : read.values) value = number();
    read.multiplicities.Init(1);
    read.multiplicities.ChangeFirst() = read.multiplicities.ChangeLast() = degree + 1;
    return read;
  }

  occ::handle<Geom_Curve> curve() {
    switch (whole()) {
      case kNone:
        return nullptr;
      case kLine:
        return new Geom_Line{gp_Pnt(point()), gp_Dir(point())};
      case kCircle:
        return new Geom_Circle{frame(), number()};
      case kEllipse:
        return new Geom_Ellipse{frame(), number(), number()};
      default:
        const Knots along = knots();
        NCollection_Array1<gp_Pnt> poles(1, along.poles());
        for (gp_Pnt& pole : poles) pole = point();
        return new Geom_BSplineCurve(poles, along.values, along.multiplicities, along.degree);
    }
  }

  occ::handle<Geom2d_Curve> flatCurve() {
    switch (whole()) {
      case kNone:
        return nullptr;
      case kLine:
        return new Geom2d_Line{gp_Pnt2d(flatPoint()), gp_Dir2d(flatPoint())};
      default:
        const Knots along = knots();
        NCollection_Array1<gp_Pnt2d> poles(1, along.poles());
        for (gp_Pnt2d& pole : poles) pole = flatPoint();
        return new Geom2d_BSplineCurve(poles, along.values, along.multiplicities, along.degree);
    }
  }

  // A negative major radius is a barrel's, which OCCT knows only as a revolved circle.
  occ::handle<Geom_Surface> torus() {
    const gp_Ax2 axes = frame();
    const double major = number(), minor = number();
    if (major > 0) return new Geom_ToroidalSurface(gp_Ax3(axes), major, minor);
    const gp_Pnt center = axes.Location().Translated(major * gp_Vec(axes.XDirection()));
    const gp_Ax2 meridian(center, axes.YDirection().Reversed(), axes.XDirection());
    return new Geom_SurfaceOfRevolution(new Geom_Circle(meridian, minor), axes.Axis());
  }

  occ::handle<Geom_Surface> surface() {
    switch (whole()) {
      case kPlane:
        return new Geom_Plane{gp_Ax3(frame())};
      case kCylinder:
        return new Geom_CylindricalSurface{gp_Ax3(frame()), number()};
      case kCone:
        return new Geom_ConicalSurface{gp_Ax3(frame()), number(), number()};
      case kSphere:
        return new Geom_SphericalSurface{gp_Ax3(frame()), number()};
      case kTorus:
        return torus();
      default:
        const Knots u = knots(), v = knots();
        NCollection_Array2<gp_Pnt> poles(1, u.poles(), 1, v.poles());
        for (int row = 1; row <= u.poles(); row++) {
          for (int column = 1; column <= v.poles(); column++) poles(row, column) = point();
        }
        return new Geom_BSplineSurface(poles, u.values, v.values, u.multiplicities,
                                       v.multiplicities, u.degree, v.degree);
    }
  }

  Edge edge() {
    const occ::handle<Geom_Curve> path = curve();
    Edge read{{}, number(), number()};
    const double tolerance = number();
    builder_.MakeEdge(read.shape);
    if (path.IsNull()) {
      builder_.Degenerated(read.shape, true);
    } else {
      builder_.UpdateEdge(read.shape, path, tolerance);
    }
    builder_.Range(read.shape, read.first, read.last);
    builder_.Add(read.shape, vertices_.at(whole()).Oriented(TopAbs_FORWARD));
    builder_.Add(read.shape, vertices_.at(whole()).Oriented(TopAbs_REVERSED));
    return read;
  }

  // An edge that comes twice in a face is a seam, and has a curve for each way.
  using SeenCurves = std::unordered_map<int, occ::handle<Geom2d_Curve>>;

  TopoDS_Wire wire(const TopoDS_Face& face, SeenCurves& seen) {
    TopoDS_Wire loop;
    builder_.MakeWire(loop);
    for (int left = whole(); left > 0; left--) {
      const int index = whole();
      const bool reversed = whole();
      const Edge& edge = edges_.at(index);
      if (const occ::handle<Geom2d_Curve> onFace = flatCurve(); !onFace.IsNull()) {
        const auto [other, isFirst] = seen.emplace(index, onFace);
        if (isFirst) {
          builder_.UpdateEdge(edge.shape, onFace, face, 0);
        } else {
          builder_.UpdateEdge(edge.shape, reversed ? other->second : onFace,
                              reversed ? onFace : other->second, face, 0);
        }
        builder_.Range(edge.shape, face, edge.first, edge.last);
      }
      builder_.Add(loop, edge.shape.Oriented(reversed ? TopAbs_REVERSED : TopAbs_FORWARD));
    }
    loop.Closed(true);
    return loop;
  }

  TopoDS_Shape face() {
    TopoDS_Face read;
    builder_.MakeFace(read, surface(), Precision::Confusion());
    const bool reversed = whole();
    SeenCurves seen;
    for (int left = whole(); left > 0; left--) builder_.Add(read, wire(read, seen));
    return read.Oriented(reversed ? TopAbs_REVERSED : TopAbs_FORWARD);
  }

  TopoDS_Shape solid() {
    TopoDS_Solid read;
    builder_.MakeSolid(read);
    for (int shells = whole(); shells > 0; shells--) {
      TopoDS_Shell shell;
      builder_.MakeShell(shell);
      for (int left = whole(); left > 0; left--) builder_.Add(shell, face());
      shell.Closed(true);
      builder_.Add(read, shell);
    }
    return read;
  }

  const std::vector<double> numbers_;
  size_t next_ = 0;
  const BRep_Builder builder_{};
  std::vector<TopoDS_Vertex> vertices_;
  std::vector<Edge> edges_;
};

}  // namespace

NATIVE(jlong, Blueprint_00024Bridge, assemble)(JNIEnv* env, jclass, jdoubleArray numbers) {
  return guarded(env, [&] { return hold(Reader(doublesOf(env, numbers)).shape()); });
}

NATIVE(jintArray, Blueprint_00024Bridge, findFaults)(JNIEnv* env, jclass, jlong shape) {
  return guarded(env, [&] {
    const BRepCheck_Analyzer check(shapeAt(shape), true, true);
    std::vector<jint> faults{check.IsValid()};
    jint index = 0;
    for (TopExp_Explorer it(shapeAt(shape), TopAbs_FACE); it.More() && !faults[0]; it.Next()) {
      if (!check.IsValid(it.Current())) faults.push_back(index);
      index++;
    }
    return toJava(env, faults);
  });
}
