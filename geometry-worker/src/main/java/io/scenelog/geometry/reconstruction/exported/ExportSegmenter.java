package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Noise;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.segment.Segmenter;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * Finds the surest faces first, at the file's own precision, and loosens the tolerance step by step
 * for what is left, since a CAD file's edges may lie a little off its faces.
 */
public final class ExportSegmenter implements Segmenter {
  /** Relative to the mesh's size: the farthest that a vertex is taken to be off its face. */
  private static final double LOOSEST = 5e-5;

  private static final double LOOSENING = 4;

  private final OptionalDouble loosest;

  /** Takes the tolerance that a user chose, if any. */
  public ExportSegmenter(OptionalDouble loosest) {
    this.loosest = loosest;
  }

  @Override
  public Segmentation segment(CleanMesh mesh, Noise noise, Cancellation cancellation) {
    double last = loosest.orElse(Math.max(2 * noise.tolerance(), LOOSEST * mesh.size()));
    double first = Math.min(noise.tolerance(), last);
    Partition partition = new Partition(new Facets(mesh, first));
    Evidence evidence = new Evidence(partition.facets);
    findPatches(partition, evidence, first, last, cancellation);
    cancellation.check();
    // The plain mosaics go first, while each may still be one face that a rescue can save.
    new Freeforms(partition, new Doubts(partition, evidence, first, _ -> false)).run();
    Set<Patch> before = Set.copyOf(partition.patches());
    new Rescue(partition, last).run();
    cancellation.check();
    new Freeforms(partition, new Doubts(partition, evidence, first, before::contains)).run();
    return Turned.of(new Labelling(partition).run(noise, last));
  }

  private static void findPatches(
      Partition partition,
      Evidence evidence,
      double first,
      double last,
      Cancellation cancellation) {
    Guesses guesses = new Guesses(partition.facets, evidence);
    Search search = new Search(partition, evidence, guesses, cancellation);
    Absorption absorption = new Absorption(partition, evidence);
    Flats flats = new Flats(partition);
    Merging merging = new Merging(partition, evidence, guesses);
    for (double tolerance = first; ; tolerance = Math.min(last, LOOSENING * tolerance)) {
      absorption.run(tolerance);
      flats.run(tolerance);
      search.run(tolerance);
      absorption.run(tolerance);
      merging.run(tolerance);
      if (tolerance >= last) {
        break;
      }
    }
    absorption.finish(last);
    flats.finish(last);
    merging.run(last);
    Simplifying simplifying = new Simplifying(partition.facets);
    partition.patches().parallelStream()
        .map(patch -> simplifying.finished(patch, last))
        .toList()
        .forEach(partition::claim);
  }
}
