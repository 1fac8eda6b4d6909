package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Noise;
import io.scenelog.geometry.reconstruction.segment.Regions;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.segment.Segmenter;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Grows overlapping surfaces over a scan's vertices, keeps the fewest that explain them, and only
 * then draws borders between the triangles.
 */
public final class ScanSegmenter implements Segmenter {
  private static final int REVISIONS = 4;

  /** In standard deviations: the tolerance that is reported, and that a given one is taken for. */
  private static final double TOLERANCE = 4;

  private final OptionalDouble tolerance;

  /** Takes the place of the measured noise, if given. */
  public ScanSegmenter(OptionalDouble tolerance) {
    this.tolerance = tolerance;
  }

  @Override
  public Segmentation segment(CleanMesh mesh, Noise noise, Cancellation cancellation) {
    Cloud cloud = new Cloud(mesh);
    double sigma = tolerance.isPresent() ? tolerance.getAsDouble() / TOLERANCE : Grain.of(cloud);
    Growers growers = new Growers(cloud, sigma, cancellation);
    Contest contest = new Contest(Survey.of(cloud, growers), cloud.count());
    for (int round = 1; round <= REVISIONS; round++) {
      Revision revision = new Revision(cloud, new Choice(cloud, sigma), growers, contest);
      // What is new in the last round could not settle.
      Contest earlier = contest;
      contest = new Contest(revision.run(round < REVISIONS), cloud.count());
      if (contest.repeats(earlier)) {
        break;
      }
    }
    cancellation.check();
    List<Sheet> sheets =
        Stream.concat(
                contest.candidates().stream().map(Candidate::sheet),
                Stream.of(new Sheet(new Surface.Freeform(), 1)))
            .toList();
    int[] labels = new Borders(mesh, cloud, sigma, sheets).from(sureLabels(cloud, contest));
    return Regions.assemble(
        mesh,
        labels,
        sheets.stream().map(Sheet::surface).toList(),
        new Noise(TOLERANCE * sigma, true));
  }

  /**
   * Each vertex's candidate, one more than the last if it is freeform, or open if that is in doubt.
   */
  private static int[] sureLabels(Cloud cloud, Contest contest) {
    Set<Integer> freeform = Freeforms.among(Holding.all(cloud, contest), contest, cloud.count());
    int[] labels = new int[cloud.count()];
    Arrays.parallelSetAll(
        labels,
        vertex -> {
          int owner = contest.owner(vertex);
          if (owner == Contest.NOBODY || freeform.contains(owner)) {
            return contest.candidates().size();
          }
          return contest.sure(vertex) ? owner : Borders.OPEN;
        });
    return labels;
  }
}
