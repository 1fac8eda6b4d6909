package io.scenelog.geometry.script;

import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.geometry.TestWorker;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A part whose hole or boss was moved is the part as it would have been made with it there. */
class MovingHolesTest {
  /** Each feature has one wall of radius 1.5, and that is all that is chosen. */
  private static final String PARTS =
      """
      const turned = (points) => polygon(points).place('XZ').revolve('Z');
      const bore = cylinder(1.5, 12).translate([0, 0, -1]);
      const plate = box(40, 24, 8), rounded = plate.fillet(5, '|X and >Z');
      const cutting = (tool) => (blank, at) => blank.cut(tool.translate(at));
      const plain = cutting(bore);
      const counterbored = cutting(bore.union(cylinder(2.8, 6).translate([0, 0, 5])));
      const chamfered = cutting(turned([[0, 0], [2, 0], [1.5, 0.5], [1.5, 7], [2.5, 8], [0, 8]]));
      const drilled = cutting(turned([[0, 2], [1.5, 3], [1.5, 7.5], [2, 8], [0, 8]]));
      const trapped = cutting(bore.union(polygon(6, 6.4).extrude(2.4)));
      const teardrop = cutting(sketch([0, 1.5 * Math.SQRT2]).lineTo([-1.5 * Math.SQRT1_2, 1.5 * Math.SQRT1_2])
        .arcTo([0, -1.5], [1.5 * Math.SQRT1_2, 1.5 * Math.SQRT1_2]).close().extrude(8));
      const filleted = (blank, at) => plain(blank, at).fillet(0.6, (edge) => edge.radius === 1.5);
      const boss = (blank, at) => blank.union(cylinder(1.5, 12).translate(at))
        .fillet(0.4, (edge) => edge.radius === 1.5).cut(cylinder(0.5, 3).translate([at[0], at[1], 9]));
      const wall = (face) => face.surfaceType === 'cylinder' && Math.abs(face.radius - 1.5) < 1e-6;
      const report = (edited, made) => console.log(
        Math.abs(edited.volume() - made.volume()) < 1e-3,
        Math.hypot(...edited.centroid().map((x, i) => x - made.centroid()[i])) < 1e-5,
        edited.faces().length - made.faces().length);
      """;

  @TempDir static Path folder;
  private static TestWorker worker;

  @BeforeAll
  static void start() {
    worker = new TestWorker(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          counterbored | plate   | 10, 12 | 25, 9
          chamfered    | plate   | 10, 12 | 11, 12
          drilled      | plate   | 10, 12 | 25, 9
          trapped      | plate   | 10, 12 | 25, 9
          teardrop     | plate   | 10, 12 | 25, 9
          filleted     | plate   | 10, 12 | 25, 9
          boss         | plate   | 10, 12 | 25, 9
          counterbored | plate   | 10, 12 | 39, 12
          plain        | rounded | 10, 5  | 20, 5
          plain        | rounded | 10, 6.5 | 20, 12
          counterbored | rounded | 10, 12 | 20, 5
          """)
  void oneWallMovesAllOfIt(String feature, String blank, String from, String to) {
    assertThat(moved(feature, blank, from, to)).isEqualTo("true true 0");
  }

  /** OCCT does not merge the wall with the piece that lengthens it. */
  @ParameterizedTest
  @CsvSource({"plain, 5", "counterbored, 5", "teardrop, 6"})
  void aHoleThatLeavesAFilletBreaksThroughAgainWithOneFaceMore(String feature, int y) {
    assertThat(moved(feature, "rounded", "10, " + y, "20, 12")).isEqualTo("true true 1");
  }

  private static String moved(String feature, String blank, String from, String to) {
    String edit =
        """
        const feature = %s, blank = %s, from = [%s, 0], to = [%s, 0];
        report(feature(blank, from).moveFaces(wall, to.map((x, i) => x - from[i])), feature(blank, to));
        """
            .formatted(feature, blank, from, to);
    return worker.script(PARTS + edit).output();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          chamfered(plate, at).removeFaces(wall)                      | plate
          drilled(plate, at).removeFaces(wall)                        | plate
          filleted(plate, at).removeFaces(wall)                       | plate
          teardrop(plate, at).removeFaces(wall)                       | plate
          boss(plate, at).removeFaces(wall)                           | plate
          plain(rounded, [10, 5]).removeFaces(wall)                   | rounded
          chamfered(plate, at).removeFaces('%CONE')                   | plain(plate, at)
          counterbored(plate, at).removeFaces(f => f.radius === 2.8)  | plain(plate, at)
          """)
  void aWallIsRemovedWithWhatCannotStandWithoutIt(String edited, String made) {
    String edit = "const at = [10, 12, 0]; report(%s, %s)".formatted(edited, made);

    assertThat(worker.script(PARTS + edit).output()).isEqualTo("true true 0");
  }
}
