package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.geometry.mesh.DisjointSets;
import io.scenelog.geometry.reconstruction.mesh.Buckets;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds the faces that no analytic surface fits. By now each is a mosaic of small planes and of
 * patches that only approximate it, which meet at shallow folds that no designer drew.
 */
final class Freeforms {
  /** Fewer doubtful pieces than this in a row are taken at their word. */
  private static final int SMALLEST_MOSAIC = 5;

  /**
   * A piece with less than this share of the facets and area of the freeform around it is part of
   * it.
   */
  private static final double ISLAND = 0.1;

  private final Partition partition;
  private final Facets facets;
  private final Doubts doubts;
  private final Map<Patch, Double> areas = new HashMap<>();

  Freeforms(Partition partition, Doubts doubts) {
    this.partition = partition;
    this.facets = partition.facets;
    this.doubts = doubts;
  }

  void run() {
    DisjointSets mosaics = new DisjointSets(facets.count());
    for (int facet = 0; facet < facets.count(); facet++) {
      for (int other : facets.neighbours[facet]) {
        if (doubts.about(facet) && doubts.about(other) && continues(facet, other)) {
          mosaics.join(facet, other);
        }
      }
    }
    Buckets members = Buckets.of(mosaics.labels());
    for (int mosaic = 0; mosaic < members.count(); mosaic++) {
      int[] own = members.members(mosaic);
      if (Arrays.stream(own).filter(partition::first).map(this::pieces).sum() >= SMALLEST_MOSAIC) {
        partition.claim(new Patch(new Surface.Freeform(), true, own, 0));
      }
    }
    boolean changed = true;
    while (changed) {
      changed = takeIslands();
    }
  }

  /** How many pieces a facet's patch counts for: one that is freeform already is a mosaic alone. */
  private int pieces(int facet) {
    Patch owner = partition.owner(facet);
    return owner != null && owner.type() == SurfaceType.FREEFORM ? SMALLEST_MOSAIC : 1;
  }

  private boolean continues(int facet, int other) {
    Patch owner = partition.owner(facet);
    boolean triangles = facets.vertices[facet].length == 3 && facets.vertices[other].length == 3;
    return (owner != null && owner.has(other))
        || doubts.shallow(facet, other)
        || (triangles && facets.smooth(facet, other));
  }

  /**
   * A small patch that fits exactly, but runs into one freeform face all round, does so by chance.
   */
  private boolean takeIslands() {
    Map<Patch, List<Patch>> islands = new LinkedHashMap<>();
    for (Patch patch : partition.patches()) {
      if (patch.type() != SurfaceType.FREEFORM) {
        partition.neighbours(patch.facets, true).stream()
            .filter(sea -> enclosed(patch, sea))
            .findFirst()
            .ifPresent(sea -> islands.computeIfAbsent(sea, _ -> new ArrayList<>()).add(patch));
      }
    }
    islands.forEach(
        (sea, patches) ->
            partition.claim(
                sea.on(
                    Stream.concat(Stream.of(sea), patches.stream())
                        .flatMapToInt(patch -> Arrays.stream(patch.facets))
                        .toArray())));
    return !islands.isEmpty();
  }

  private boolean enclosed(Patch patch, Patch sea) {
    if (sea.type() != SurfaceType.FREEFORM
        || patch.facets.length > ISLAND * sea.facets.length
        || area(patch) > ISLAND * area(sea)) {
      return false;
    }
    int shore = 0;
    int cliffs = 0;
    for (int facet : patch.facets) {
      for (int other : facets.neighbours[facet]) {
        boolean runsIn = sea.has(other) && doubts.shallow(facet, other);
        shore += runsIn ? 1 : 0;
        cliffs += runsIn || patch.has(other) ? 0 : 1;
      }
    }
    return shore > 1.5 * cliffs;
  }

  private double area(Patch patch) {
    return areas.computeIfAbsent(
        patch, _ -> Arrays.stream(patch.facets).mapToDouble(facet -> facets.areas[facet]).sum());
  }
}
