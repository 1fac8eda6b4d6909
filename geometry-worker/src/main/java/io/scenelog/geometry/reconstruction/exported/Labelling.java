package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.geometry.mesh.DisjointSets;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Noise;
import io.scenelog.geometry.reconstruction.segment.Regions;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** Turns patches of facets into regions of triangles, and finds a place for the last crumbs. */
final class Labelling {
  /** A triangle may sag this many times as far as the facets beside it. */
  private static final double SAG_MARGIN = 2.5;

  private final DisjointSets same;
  private final Partition partition;
  private final Facets facets;
  private final CleanMesh mesh;
  private final int[] labels;
  private final List<Surface> surfaces = new ArrayList<>();

  Labelling(Partition partition) {
    this.partition = partition;
    this.facets = partition.facets;
    this.mesh = facets.mesh;
    this.labels = new int[mesh.triangleCount()];
    this.same = new DisjointSets(facets.count());
  }

  Segmentation run(Noise noise, double loosest) {
    for (Patch patch : partition.patches()) {
      label(facets.triangles(patch.facets), patch.surface);
    }
    for (int facet : partition.freeFacets()) {
      if (!divide(facet, 2 * noise.tolerance())) {
        label(facets.triangles[facet], facets.plane(facet));
      }
    }
    for (int facet : partition.freeFacets()) {
      if (facets.vertices[facet].length == 3 || facets.slivers[facet]) {
        sweep(facet, loosest);
      }
    }
    return Regions.assemble(mesh, Arrays.stream(labels).map(same::find).toArray(), surfaces, noise);
  }

  private void label(int[] triangles, Surface surface) {
    for (int triangle : triangles) {
      labels[triangle] = surfaces.size();
    }
    surfaces.add(surface);
  }

  /** A curved patch beside a facet, and how far the facets of it there sag. */
  private record Home(int label, Patch patch, double sag) {}

  /**
   * Shares out a facet that is only the chance meeting, in one plane, of curved faces' triangles.
   */
  private boolean divide(int facet, double tolerance) {
    Collection<Home> around = homesAround(facet);
    List<List<Home>> homes = new ArrayList<>();
    for (int triangle : facets.triangles[facet]) {
      homes.add(around.stream().filter(home -> belongs(triangle, home, tolerance)).toList());
      if (homes.getLast().isEmpty()) {
        return false;
      }
    }
    for (int index = 0; index < homes.size(); index++) {
      Home first = homes.get(index).getFirst();
      labels[facets.triangles[facet][index]] = first.label();
      for (Home other : homes.get(index)) {
        // The facet may have cut one face in two.
        if (other.label() != first.label()
            && same.find(other.label()) != same.find(first.label())
            && facets.points(other.patch().facets).rms(first.patch().surface) <= tolerance) {
          same.join(first.label(), other.label());
        }
      }
    }
    return true;
  }

  private Collection<Home> homesAround(int facet) {
    Map<Integer, Home> homes = new TreeMap<>();
    for (int other : facets.neighbours[facet]) {
      Patch patch = partition.owner(other);
      if (patch != null
          && SurfaceType.CURVED.contains(patch.type())
          && facets.smooth(facet, other)) {
        Home home =
            new Home(labels[facets.triangles[other][0]], patch, facets.sag(other, patch.surface));
        homes.merge(
            home.label(), home, BinaryOperator.maxBy(Comparator.comparingDouble(Home::sag)));
      }
    }
    return homes.values();
  }

  private boolean belongs(int triangle, Home home, double tolerance) {
    Surface surface = home.patch().surface;
    return Points.of(mesh, mesh.vertices(new int[] {triangle})).farthest(surface)
            <= Math.max(tolerance, home.patch().tolerance)
        && Math.abs(surface.distance(mesh.centroid(triangle))) <= SAG_MARGIN * home.sag();
  }

  /** Gives a lone triangle or a sliver to the neighbour that it runs into and all but lies on. */
  private void sweep(int facet, double loosest) {
    double least = loosest;
    for (int other : facets.neighbours[facet]) {
      int label = labels[facets.triangles[other][0]];
      boolean larger = !partition.free(other) || facets.areas[other] > facets.areas[facet];
      if (larger && (facets.smooth(facet, other) || facets.slivers[facet])) {
        Surface surface = surfaces.get(label);
        double distance =
            surface instanceof Surface.Freeform ? loosest : facets.distance(facet, surface, least);
        if (distance <= least) {
          least = distance;
          Arrays.stream(facets.triangles[facet]).forEach(triangle -> labels[triangle] = label);
        }
      }
    }
  }
}
