package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.Marks;
import io.scenelog.geometry.reconstruction.surface.Fits;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Revolution;
import io.scenelog.geometry.reconstruction.surface.Starts;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives each freeform patch, taken whole, a last chance to be analytic. A mesh that was cut or
 * refined as a mesh has vertices on the chords of its faces, and so as far off as those sag.
 */
final class Rescue {
  /** Relative to the radius: how far the chords of a coarse export sag. */
  private static final double CHORD_SAG = 0.01;

  /** How many times the loosest tolerance that may be at most. */
  private static final double FARTHEST = 10;

  /** The cosine of the widest angle between a chord and its surface. */
  private static final double TILT = Math.cos(Math.toRadians(20));

  private final Partition partition;
  private final Facets facets;

  private final double loosest;
  private final Marks met;

  Rescue(Partition partition, double loosest) {
    this.partition = partition;
    this.facets = partition.facets;

    this.loosest = loosest;
    this.met = new Marks(facets.count());
  }

  void run() {
    List<Patch> freeforms =
        partition.patches().stream().filter(patch -> patch.type() == SurfaceType.FREEFORM).toList();
    List<Optional<Patch>> wholes = freeforms.parallelStream().map(this::whole).toList();
    for (int index = 0; index < freeforms.size(); index++) {
      Patch freeform = freeforms.get(index);
      if (!shareOut(freeform)) {
        wholes.get(index).ifPresent(patch -> partition.claim(withItsLike(patch)));
      }
    }
  }

  /** The simplest surface that all of a patch lies on. */
  private Optional<Patch> whole(Patch freeform) {
    Points points = facets.points(freeform.facets);
    int[] triangles = facets.triangles(freeform.facets);
    List<Surface> hints =
        partition.neighbours(freeform.facets, false).stream()
            .limit(8)
            .map(patch -> patch.surface)
            .filter(surface -> surface.type() != SurfaceType.FREEFORM)
            .toList();
    List<Patch> fits =
        SurfaceType.CURVED.stream()
            .filter(type -> points.count() > Freedom.count(type) + 3)
            .map(type -> Fits.of(type, facets.mesh, triangles, hints))
            .map(
                surface ->
                    new Patch(
                        surface,
                        facets.outward(freeform.facets, surface),
                        freeform.facets,
                        loosest))
            .toList();
    Stream<Patch> exact = fits.stream().filter(patch -> points.farthest(patch.surface) <= loosest);
    Stream<Patch> rough =
        fits.stream()
            .filter(
                patch ->
                    bends(patch, points)
                        && Arrays.stream(patch.facets).allMatch(facet -> chordOf(patch, facet)));
    return Stream.concat(exact, rough).findFirst();
  }

  /** Whether a patch curves far more than it may be off, or any gentle face would pass. */
  private boolean bends(Patch patch, Points points) {
    return points.farthest(Starts.plane(points, Vec3.Z))
        > FARTHEST * points.farthest(patch.surface);
  }

  /** Lets the curved patches around take all of a freeform patch's facets, or none. */
  private boolean shareOut(Patch freeform) {
    List<Patch> around =
        partition.neighbours(freeform.facets, true).stream()
            .filter(patch -> SurfaceType.CURVED.contains(patch.type()))
            .toList();
    if (!Arrays.stream(freeform.facets)
        .allMatch(facet -> around.stream().anyMatch(patch -> chordOf(patch, facet)))) {
      return false;
    }
    partition.release(freeform);
    List<Patch> widened = new ArrayList<>();
    for (Patch patch : around) {
      widened.add(
          patch.on(
              partition.spread(
                  patch.facets, met, facet -> freeform.has(facet) && chordOf(patch, facet))));
      partition.claim(widened.getLast());
    }
    if (Arrays.stream(freeform.facets).anyMatch(partition::free)) {
      around.forEach(partition::claim);
      partition.claim(freeform);
      return false;
    }
    for (Patch patch : widened) {
      if (partition.holds(patch)) {
        partition.claim(withItsLike(patch));
      }
    }
    return true;
  }

  /** A patch together with the neighbours that lie on its surface too. */
  private Patch withItsLike(Patch patch) {
    IntStream same =
        partition.neighbours(patch.facets, true).stream()
            .filter(other -> other.type() == patch.type() && !patch.has(other.facets[0]))
            .filter(other -> Arrays.stream(other.facets).allMatch(facet -> chordOf(patch, facet)))
            .flatMapToInt(other -> Arrays.stream(other.facets));
    return patch.on(IntStream.concat(Arrays.stream(patch.facets), same).toArray());
  }

  private boolean chordOf(Patch patch, int facet) {
    Revolution shape = Revolution.of(patch.surface, facets.mesh.point(facets.vertices[facet][0]));
    double radius = shape.round() ? shape.size() : shape.offset();
    double limit = Math.clamp(CHORD_SAG * radius, loosest, FARTHEST * loosest);
    return facets.distance(facet, patch.surface, limit) <= limit
        && (facets.slivers[facet] || facets.agreement(facet, patch.surface, patch.outward) > TILT);
  }
}
