package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Noise;
import io.scenelog.geometry.reconstruction.segment.Regions;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns patches of facets into regions of triangles, and finds a place for the last crumbs. */
final class Labelling {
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
    Arrays.fill(labels, -1);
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
    return Regions.assemble(mesh, labels, surfaces, noise);
  }

  private void label(int[] triangles, Surface surface) {
    for (int triangle : triangles) {
      labels[triangle] = surfaces.size();
    }
    surfaces.add(surface);
  }

  /** Shares out a facet that is only the chance meeting, in one plane, of curved faces' triangles. */
  private boolean divide(int facet, double tolerance) {
    int[] triangles = facets.triangles[facet];
    if (!Walk.mayCurve(facet, partition)) {
      return false;
    }
    int[] around = Arrays.stream(facets.neighbours[facet])
        .filter(other -> !partition.free(other) && facets.smooth(facet, other))
        .map(other -> labels[facets.triangles[other][0]])
        .filter(label -> SurfaceType.CURVED.contains(surfaces.get(label).type()))
        .toArray();
    int[] homes = new int[triangles.length];
    for (int index = 0; index < homes.length; index++) {
      Points corners = Points.of(mesh, mesh.vertices(new int[] {triangles[index]}));
      homes[index] = Arrays.stream(around).filter(label -> corners.farthest(surfaces.get(label)) <= tolerance).findFirst().orElse(-1);
      if (homes[index] < 0) {
        return false;
      }
    }
    if (Arrays.stream(homes).distinct().count() < 2) {
      return false;
    }
    for (int index = 0; index < homes.length; index++) {
      labels[triangles[index]] = homes[index];
    }
    return true;
  }

  /** Gives a lone triangle or a sliver to the neighbour that it runs into and all but lies on. */
  private void sweep(int facet, double loosest) {
    double least = loosest;
    for (int other : facets.neighbours[facet]) {
      int label = labels[facets.triangles[other][0]];
      boolean larger = !partition.free(other) || facets.areas[other] > facets.areas[facet];
      if (larger && (facets.smooth(facet, other) || facets.slivers[facet])) {
        Surface surface = surfaces.get(label);
        double distance = surface instanceof Surface.Freeform ? loosest : facets.distance(facet, surface, least);
        if (distance <= least) {
          least = distance;
          Arrays.stream(facets.triangles[facet]).forEach(triangle -> labels[triangle] = label);
        }
      }
    }
  }
}
