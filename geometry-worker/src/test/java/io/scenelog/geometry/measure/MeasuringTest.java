package io.scenelog.geometry.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.scenelog.contracts.inspection.Measure;
import io.scenelog.contracts.inspection.Metrics;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.TestWorker;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeasuringTest {
  @TempDir Path folder;

  @Test
  void twoHalvesInAnyPoseMeasureAsTheWholeBar() {
    var worker = new TestWorker(folder);
    var random = new Random(3);
    for (int round = 0; round < 10; round++) {
      String pose =
          ".rotate([%s, %s, 1], %s).translate([50, -20, 7])"
              .formatted(random.nextGaussian(), random.nextGaussian(), random.nextDouble(360));
      Geometry half = worker.geometry("box(5, 2, 3)" + pose);
      Geometry other = worker.geometry("box(5, 2, 3).translate([5, 0, 0])" + pose);
      Metrics bar = worker.run(new Measure(List.of(half, other), 2.0));
      assertThat(bar.volume()).isCloseTo(60, within(1e-9));
      assertThat(bar.mass()).isCloseTo(0.12, within(1e-9));
      assertThat(bar.surfaceArea()).isCloseTo(124, within(1e-9));
      assertThat(bar.topologyCounts()).isEqualTo(new Metrics.TopologyCounts(2, 12, 24, 16));
      assertThat(bar.centerOfMass().distance(half.placement().point(new Vec3(5, 1, 1.5))))
          .isLessThan(1e-9);
      assertThat(bar.principalAxes().moments().stream().mapToDouble(m -> m).toArray())
          .containsExactly(new double[] {65, 520, 545}, within(1e-6));
      assertThat(bar.principalAxes().axes().getFirst().cross(half.placement().x()).length())
          .isLessThan(1e-8);
    }
  }

  @Test
  void boundsHugATiltedRoundShape() {
    Bounds bounds =
        new TestWorker(folder)
            .geometry("torus(5, 1).rotate('X', 30).translate([0, 0, 10])")
            .bounds();
    assertThat(bounds.max().toArray())
        .containsExactly(new double[] {6, 5 * Math.sqrt(0.75) + 1, 13.5}, within(1e-5));
  }
}
