package io.scenelog.geometry.exchange;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.selection.Target;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.tessellation.Tessellation;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;

/** Turns parts together, so that one face looks down and they stand on the plane Z = 0. */
final class LayingFlat {
  /** How far the normals of a flat face may be from each other, as unit vectors. */
  private static final double FLAT = 1e-4;

  /** How far anything may reach below the face before it is worth a warning, in millimetres. */
  private static final double BELOW = 1e-3;

  private LayingFlat() {}

  static List<Part> turn(List<Part> parts, Target face, Workbench bench, Warnings warnings) {
    Tessellation tessellation = bench.tessellator().of(bench.load(face.geometry().shape()));
    int index = Objects.requireNonNull(face.element()).index();
    if (index >= tessellation.faceCount()) {
      throw new Refusal(
          ErrorCode.NOT_FOUND,
          "layFlat names a face that its body lacks: it has %d. Take one from select_topology.",
          tessellation.faceCount());
    }
    Placement placement = face.geometry().placement();
    Placement turn = downward(placement.direction(normal(tessellation, index)));
    List<Geometry> turned =
        parts.parallelStream()
            .map(Part::geometry)
            .map(it -> bench.gauge().place(bench.load(it.shape()), it.placement().then(turn)))
            .toList();
    double lowest = turned.stream().mapToDouble(it -> it.bounds().min().z()).min().orElseThrow();
    double level =
        placement
            .then(turn)
            .point(tessellation.mesh().corner(tessellation.firstTriangle(index), 0))
            .z();
    boolean clear = level - lowest < BELOW;
    if (!clear) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "The face looks down, but lies %.3f mm above the bed, because something reaches below it.",
              level - lowest));
    }
    var lift = new Vec3(0, 0, clear ? -level : -lowest);
    return IntStream.range(0, parts.size())
        .mapToObj(
            at -> {
              Geometry it = turned.get(at);
              Part part = parts.get(at);
              return new Part(
                  part.name(),
                  part.group(),
                  new Geometry(
                      it.shape(),
                      it.placement().then(Placement.translation(lift)),
                      it.bounds().moved(lift)),
                  part.appearance());
            })
        .toList();
  }

  private static Vec3 normal(Tessellation tessellation, int face) {
    List<Vec3> areas =
        IntStream.range(tessellation.firstTriangle(face), tessellation.firstTriangle(face + 1))
            .mapToObj(tessellation.mesh()::areaVector)
            .toList();
    Vec3 sum = areas.stream().reduce(Vec3.ZERO, Vec3::plus);
    double area = areas.stream().mapToDouble(Vec3::length).sum();
    Refusal.check(
        sum.length() > (1 - FLAT * FLAT) * area,
        "layFlat needs a flat face, and this one is curved. Find one with select_topology and the surfaceType plane.");
    return sum.unit();
  }

  private static Placement downward(Vec3 normal) {
    Vec3 axis = Vec3.Z.cross(normal);
    double degrees = Math.toDegrees(Math.atan2(axis.length(), -normal.z()));
    return Placement.rotation(axis.length() > 0 ? axis : Vec3.X, degrees, Vec3.ZERO);
  }
}
