package io.scenelog.geometry.clearance;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.inspection.FindNearest;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.selection.Element;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Segment;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Extrema;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.kernel.Topology;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.proximity.TriangleTree;
import io.scenelog.geometry.tessellation.Tessellation;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The nearest points of two bodies, or of elements of them. */
public final class Distances {
  private static final double ANY = Double.POSITIVE_INFINITY;

  private Distances() {}

  public static Segment nearest(FindNearest job, Workbench bench) {
    Geometry from = job.from().geometry();
    Geometry to = job.to().geometry();
    double fineness = StandIn.finenessFor(from.shape(), to.shape());
    if (job.from().element() != null && job.to().element() != null) {
      return ofElements(job, bench);
    }
    if (job.from().element() != null) {
      return nearest(new FindNearest(job.to(), job.from()), bench).reversed();
    }
    StandIn body = StandIn.of(from.shape(), fineness, bench);
    Placement pose = to.placement().then(from.placement().inverse());
    Element element = job.to().element();
    if (element == null) {
      try (var encounter =
          new Encounter(body, StandIn.of(to.shape(), fineness, bench), pose, bench.gauge())) {
        return encounter.gap(ANY).orElseThrow(Distances::failure).moved(from.placement());
      }
    }
    TriangleMesh piece = trianglesOf(element, StandIn.of(to.shape(), fineness, bench));
    Vec3 onPiece = pose.point(piece.corner(0, 0));
    if (body.surelyInside(onPiece)) {
      return new Segment(onPiece, onPiece).moved(from.placement());
    }
    return body.data().isMesh()
        ? body.tree()
            .nearest(new TriangleTree(piece), pose, ANY)
            .orElseThrow()
            .gap()
            .moved(from.placement())
        : ofElements(job, bench);
  }

  private static Segment ofElements(FindNearest job, Workbench bench) {
    try (var scope = new Scope()) {
      Brep from =
          Topology.target(bench.load(job.from().geometry().shape()).open(scope), job.from());
      Brep to = Topology.target(bench.load(job.to().geometry().shape()).open(scope), job.to());
      Segment gap =
          Extrema.nearest(from, to, Extrema.EVERYWHERE, Double.MAX_VALUE)
              .orElseThrow(Distances::failure);
      return gap.length() <= Encounter.CONTACT ? new Segment(gap.from(), gap.from()) : gap;
    }
  }

  /** An edge or a vertex comes as triangles with no area. */
  private static TriangleMesh trianglesOf(Element element, StandIn standIn) {
    Vec3 middle =
        standIn
            .data()
            .inspect(brep -> ShapeProperties.bounds(Topology.element(brep, element)).center());
    Tessellation shape = standIn.triangles();
    int index = element.index();
    int[] corners =
        switch (element.kind()) {
          case FACE ->
              Arrays.copyOfRange(
                  shape.mesh().triangles(),
                  3 * shape.firstTriangle(index),
                  3 * shape.firstTriangle(index + 1));
          case EDGE ->
              IntStream.range(shape.edges().starts()[index] + 1, shape.edges().starts()[index + 1])
                  .flatMap(at -> IntStream.of(at - 1, at, at))
                  .map(at -> shape.edges().vertices()[at])
                  .toArray();
          case VERTEX -> new int[0];
        };
    return corners.length == 0
        ? new TriangleMesh(middle.toArray(), new int[3])
        : new TriangleMesh(shape.mesh().positions(), corners);
  }

  private static Refusal failure() {
    return new Refusal(
        ErrorCode.GEOMETRY_FAILED,
        "The geometry kernel found no nearest points. Check both bodies with validate_geometry.");
  }
}
