// Solids from profiles.
#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepAlgoAPI_Check.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepOffsetAPI_DraftAngle.hxx>
#include <BRepOffsetAPI_MakePipeShell.hxx>
#include <BRepOffsetAPI_ThruSections.hxx>
#include <BRepPrimAPI_MakeRevol.hxx>
#include <BRepTools_WireExplorer.hxx>
#include <ElCLib.hxx>
#include <TopoDS.hxx>
#include <algorithm>
#include <gp_Pln.hxx>
#include <stdexcept>

#include "booleans.h"
#include "prisms.h"
#include "profiles.h"

using namespace bridge;

namespace {

// One solid for each face of a profile.
template <class Make>
TopoDS_Shape eachRegion(jlong profile, Make make) {
  std::vector<TopoDS_Shape> solids;
  for (const TopoDS_Shape& face : listOf(shapeAt(profile), TopAbs_FACE))
    solids.push_back(make(face));
  return gathered(solids);
}

// The first solid without the others, which stand for a face's holes.
TopoDS_Shape hollowed(std::vector<TopoDS_Shape> solids) {
  for (TopoDS_Shape& solid : solids) {
    if (volumeOf(solid) < 0) solid.Reverse();
  }
  return combined(BOPAlgo_CUT, solids.front(), {solids.begin() + 1, solids.end()});
}

TopoDS_Shape tapered(const TopoDS_Shape& prism, double height, double radians) {
  BRepOffsetAPI_DraftAngle draft(prism);
  for (const TopoDS_Shape& face : listOf(prism, TopAbs_FACE)) {
    const BRepAdaptor_Surface surface(TopoDS::Face(face));
    if (surface.GetType() == GeomAbs_Plane &&
        surface.Plane().Axis().IsParallel(gp::OZ(), Precision::Angular())) {
      continue;
    }
    draft.Add(TopoDS::Face(face), gp_Dir(0, 0, height), radians, gp_Pln());
    if (!draft.AddDone()) throw std::runtime_error("only lines and arcs can be tapered");
  }
  draft.Build();
  if (!draft.IsDone()) throw std::runtime_error("the tapered sides do not meet");
  if (!BRepAlgoAPI_Check(draft.Shape(), false).IsValid()) {
    throw std::runtime_error("the tapered sides cross before that height");
  }
  return draft.Shape();
}

// The outline of a profile, anticlockwise as it is seen from +Z.
TopoDS_Wire rimOf(const TopoDS_Shape& profile) {
  const std::vector<TopoDS_Shape> faces = listOf(profile, TopAbs_FACE);
  if (faces.size() != 1) throw std::runtime_error("the path is in several pieces");
  if (faces.front().NbChildren() != 1) throw std::runtime_error("the path has a hole in it");
  const TopoDS_Wire rim = wiresOf(faces.front()).front();
  BRepBuilderAPI_MakeWire path;
  for (BRepTools_WireExplorer it(rim); it.More(); it.Next()) path.Add(it.Current());
  return path;
}

TopoDS_Edge firstEdgeOf(const TopoDS_Wire& path) { return BRepTools_WireExplorer(path).Current(); }

TopoDS_Shape piped(const TopoDS_Wire& section, const TopoDS_Wire& path) {
  BRepOffsetAPI_MakePipeShell pipe(path);
  pipe.SetTransitionMode(BRepBuilderAPI_RightCorner);
  pipe.Add(section, TopExp::FirstVertex(firstEdgeOf(path), true));
  pipe.Build();
  if (!pipe.IsDone() || !pipe.MakeSolid())
    throw std::runtime_error("the profile cannot follow the path");
  return pipe.Shape();
}

// A round profile on a tighter bend passes through itself within one face, which no check sees.
bool reachesOverAxis(const TopoDS_Shape& face) {
  const BRepAdaptor_Surface surface(TopoDS::Face(face));
  if (surface.GetType() != GeomAbs_Torus) return false;
  const double first = surface.FirstVParameter(), last = surface.LastVParameter();
  const bool passesInside = ElCLib::InPeriod(M_PI, first, first + 2 * M_PI) <= last;
  const double inmost = passesInside ? -1 : std::min(std::cos(first), std::cos(last));
  return surface.Torus().MajorRadius() + inmost * surface.Torus().MinorRadius() <
         -Precision::Confusion();
}

TopoDS_Shape sweptAlong(jlong profile, const TopoDS_Wire& path) {
  return eachRegion(profile, [&](const TopoDS_Shape& face) {
    std::vector<TopoDS_Shape> solids;
    for (const TopoDS_Wire& wire : wiresOf(face)) solids.push_back(piped(wire, path));
    if (std::ranges::any_of(listOf(solids.front(), TopAbs_FACE), reachesOverAxis) ||
        !BRepAlgoAPI_Check(solids.front(), false).IsValid()) {
      throw std::runtime_error("the solid runs into itself");
    }
    return hollowed(solids);
  });
}

}  // namespace

NATIVE(jlong, Sweeps, makePrism)(JNIEnv* env, jclass, jlong profile, jdouble height,
                                 jdouble taperRadians) {
  return guarded(env, [&] {
    return hold(eachRegion(profile, [&](const TopoDS_Shape& face) {
      const TopoDS_Shape prism = extruded(face, gp_Vec(0, 0, height));
      return taperRadians == 0 ? prism : tapered(prism, height, taperRadians);
    }));
  });
}

NATIVE(jlong, Sweeps, makeRevolution)(JNIEnv* env, jclass, jlong profile, jdoubleArray line,
                                      jdouble radians) {
  return guarded(env, [&] {
    const std::vector<double> v = doublesOf(env, line);
    const gp_Ax1 axis(gp_Pnt(v[0], v[1], v[2]), gp_Dir(v[3], v[4], v[5]));
    return hold(eachRegion(profile, [&](const TopoDS_Shape& face) {
      BRepPrimAPI_MakeRevol revolution(face, axis, radians, true);
      if (!revolution.IsDone()) throw std::runtime_error("the axis runs through the profile");
      return revolution.Shape();
    }));
  });
}

NATIVE(jlong, Sweeps, makePipe)(JNIEnv* env, jclass, jlong profile, jdoubleArray outline) {
  return guarded(env, [&] { return hold(sweptAlong(profile, wireOf(doublesOf(env, outline)))); });
}

NATIVE(jlong, Sweeps, makeFrame)(JNIEnv* env, jclass, jlong profile, jlong around) {
  return guarded(env, [&] { return hold(sweptAlong(profile, rimOf(shapeAt(around)))); });
}

NATIVE(jdoubleArray, Sweeps, rimStart)(JNIEnv* env, jclass, jlong profile) {
  return guarded(env, [&] {
    const TopoDS_Edge edge = firstEdgeOf(rimOf(shapeAt(profile)));
    const BRepAdaptor_Curve curve(edge);
    const bool forward = edge.Orientation() == TopAbs_FORWARD;
    gp_Pnt at;
    gp_Vec along;
    curve.D1(forward ? curve.FirstParameter() : curve.LastParameter(), at, along);
    const gp_Dir way(forward ? along : -along);
    return toJava(env, std::array{at.X(), at.Y(), at.Z(), way.X(), way.Y(), way.Z()});
  });
}

NATIVE(jlong, Sweeps, makeLoft)(JNIEnv* env, jclass, jlongArray profiles, jboolean ruled) {
  return guarded(env, [&] {
    std::vector<std::vector<TopoDS_Wire>> sections;
    for (const TopoDS_Shape& profile : shapesOf(env, profiles)) {
      const std::vector<TopoDS_Shape> faces = listOf(profile, TopAbs_FACE);
      if (faces.size() != 1) throw std::runtime_error("a profile is in several pieces");
      sections.push_back(wiresOf(faces.front()));
      if (sections.back().size() != sections.front().size()) {
        throw std::runtime_error("the profiles differ in their number of holes");
      }
    }
    std::vector<TopoDS_Shape> solids;
    for (size_t wire = 0; wire < sections.front().size(); wire++) {
      BRepOffsetAPI_ThruSections loft(true, ruled);
      for (const auto& section : sections) loft.AddWire(section[wire]);
      loft.Build();
      if (!loft.IsDone()) throw std::runtime_error("the profiles cannot be joined");
      solids.push_back(loft.Shape());
    }
    return hold(hollowed(solids));
  });
}
