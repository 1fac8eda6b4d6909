package io.scenelog.geometry.script;

import static io.scenelog.geometry.TestWorker.scriptJob;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.geometry.TestWorker;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModellingTest {
  @TempDir static Path folder;
  private static TestWorker worker;

  @BeforeAll
  static void start() {
    worker = new TestWorker(folder);
  }

  @Test
  void aWavyProfileGivesItsAreaTimesTheHeight() {
    RunScript.Result result =
        worker.script(
            """
            const wave = sketch([0, 0])
              .splineTo([[5, 8], [10, 2], [15, 9], [20, 1], [25, 7], [30, 2], [35, 9], [40, 0]]).close();
            scene.add(wave.extrude(3), {id: 'a'});
            console.log(3 * wave.area());
            """);

    assertThat(result.added().getFirst().volume())
        .isCloseTo(Double.parseDouble(result.output()), withinPercentage(1e-4));
  }

  @Test
  void theBoxOfAStretchedBallHoldsAllOfIt() {
    assertThat(worker.geometry("sphere(5).scale([1, 2, 3])").bounds().size().x())
        .isCloseTo(10, withinPercentage(1e-4));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>>",
      quoteCharacter = '`',
      textBlock =
          """
      rect(10, 6).cut(circle(2)).extrude(3) =>> 3 * (60 - 4 * PI)
      rect(10, 6).union(rect(6, 10).rotate('X', 180)).extrude(-2) =>> 2 * 84
      rect(4, 4).intersect(circle(2).translate([2, 2])).extrude(1) =>> PI
      polygon([[0, 0], [0, 4], [3, 0], [0, 0]]).extrude(2) =>> 12
      polygon(6, 10).extrude(1) =>> 37.5 * sqrt(3)
      ellipse(2, 5).extrude(1) =>> 10 * PI
      slot(10, 4).extrude(1) =>> 24 + 4 * PI
      rect(2, 4).rotate('Z', 30).scale([2, 3]).extrude(1) =>> 48
      rect(2, 4).translate([5, 0]).mirror('X').extrude(2).intersect(box(9, 9, 9).translate([-9, 0])) =>> 8
      rect(10, 6).offset(1).extrude(1) =>> 92 + PI
      rect(10, 6).offset(1, {sharp: true}).extrude(1) =>> 96
      rect(10, 6).cut(circle(1).translate([2, 0])).offset(-0.5).extrude(1) =>> 45 - 2.25 * PI
      circle(2).translate([5, 5]).offset(1).extrude(1) =>> 9 * PI
      rect(10, 6).cut(rect(4, 2)).fillet(0.5).extrude(1) =>> 52
      rect(10, 6).fillet(2, '>X').extrude(1) =>> 52 + 2 * PI
      rect(10, 6).fillet(3).extrude(1) =>> 24 + 9 * PI
      rect(10, 6).chamfer(1).extrude(1) =>> 58
      sketch([0, 0]).lineTo(4, 0).arcTo([4, 4]).lineTo([0, 4]).close().extrude(1) =>> 16 + 2 * PI
      sketch([2, 0]).arcTo([0, 2], 2).lineTo([0, 0]).close().extrude(1) =>> PI
      sketch([2, 0]).arcTo([0, 2], [-2, 0]).close().extrude(1) =>> 2 * PI
      sketch([-1, 0]).splineTo([[0, 1], [1, 0]]).close().extrude(3) =>> 4
      rect(10, 10).extrude(2, {taper: 45}) =>> 2 * (100 + 60 + 36) / 3
      rect(4, 2).cut(circle(0.5)).extrude(10, {twist: -200}) =>> 10 * (8 - PI / 4)
      polygon([[2, 0], [4, 0], [4, 5], [2, 5]]).revolve([0, 1, 0], 360) =>> 60 * PI
      rect(2, 5).translate([1, 0]).revolve(-90) =>> 5 * PI
      circle(1).sweep([[0, 0, 0], [9, 0, 0], [9, 9, 0]]) =>> 18 * PI
      circle(2).cut(circle(1)).sweep(sketch().lineTo([0, 0, 9]).lineTo([9, 0, 9]).fillet(4)) =>> 3 * PI * (10 + 2 * PI)
      circle(1).sweep(circle(8)) =>> 16 * PI * PI
      circle(1).translate([2, 0]).sweep(circle(8).place('XZ').translate([3, 4, 5])) =>> 20 * PI * PI
      rect(2, 3).sweep(rect(20, 10)) =>> 6 * 60
      circle(1).sweep(polygon([[0, 0], [0, 30], [40, 0]])) =>> 120 * PI
      circle(2).cut(circle(1)).sweep(rect(30, 20).fillet(5)) =>> 3 * PI * (60 + 10 * PI)
      rect(2, 2).sweep([[0, 0, 0], [20, 0, 0], [20, 10, 0], [0, 10, 0], [0, 0, 0]]) =>> 4 * 60
      circle(1).sweep([[0, 0, 0], [9, 0, 0], [9, 9, 0], [9, 9, 9], [0, 9, 9], [0, 0, 9], [0, 0, 0]]) =>> 54 * PI
      circle(1).sweep(sketch([8, 0]).arcTo([-8, 0], 8).arcTo([8, 0], 8)) =>> 16 * PI * PI
      circle(1).sweep(sketch([0, 0]).lineTo(20, 0).arcTo([20, 10]).lineTo(0, 10).arcTo([0, 0]).close()) =>> PI * (40 + 10 * PI)
      loft(rect(20, 20), rect(10, 10).translate([0, 0, 9])).cut(loft(rect(18, 18), rect(8, 8).translate([0, 0, 9]))) =>> 3 * (700 - 532)
      cylinder(2, 3).union(cylinder(4, 1).translate([0, 0, 3]), cylinder(6, 2).translate([0, 0, 4])) =>> 100 * PI
      circle(1).sweep(helix(8, 4, 10)) =>> PI * 2.5 * hypot(16 * PI, 4)
      rect(1, 1).sweep(helix({radius: 5, pitch: 9, height: 9, leftHanded: true})) =>> hypot(10 * PI, 9)
      loft([rect(4, 4), rect(2, 2).translate([0, 0, 3])]) =>> 28
      circle(3).cut(circle(1)).loft(circle(2).cut(circle(1)).translate([0, 0, -3])) =>> 16 * PI
      box(10, 10, 10).fillet(2, '|Z') =>> 10 * (84 + 4 * PI)
      box(10, 10, 10).fillet(5, '|Z') =>> 250 * PI
      box(10, 10, 10).fillet(1) =>> 896 + 24 * PI + 4 * PI / 3
      box(10, 10, 10).chamfer(1, '|X and >Z') =>> 990
      box(4, 6, 10).rotate('X', 90).edges('|Z').chamfer(1) =>> 228
      box(10, 10, 10).cut(cylinder(1, 10).translate([5, 5])).chamfer(1, '|Z') =>> 980 - 10 * PI
      box(4, 4, 4).linearPattern([9, 0], 2).chamfer(1, '|Z and >X') =>> 124
      box(10, 10, 10).shell(1, '>Z') =>> 1000 - 64 * 9
      box(10, 10, 10).faces('>Z or <Z').shell(-1) =>> 360
      box(10, 10, 10).shell(1) =>> 1000 - 512
      box(10, 10, 10).fillet(1, '|Z').shell(2, '>Z') =>> 10 * (96 + PI) - 36 * 8
      box(10, 10, 10).fillet(2).shell(1, '>Z') =>> 180 + 54 * PI + 28 * PI / 3
      box(10, 10, 10).shell(1).chamfer(1, '|Z and >X') =>> 1000 - 512 - 10
      box(10, 10, 10).fillet(2, '|Z').shell(2, '>Z') =>> 10 * (84 + 4 * PI) - 36 * 8
      box(10, 10, 10).fillet(1).shell(2, '>Z') =>> 608 + 24 * PI + 4 * PI / 3
      cylinder(5, 10).scale([1, 2, 1]) =>> 500 * PI
      circle(5).scale([1, 2]).extrude(10) =>> 500 * PI
      torus(10, 3).scale([1, 1, 2]) =>> 360 * PI * PI
      cylinder(5, 10).shell(1, '>Z') =>> PI * (250 - 16 * 9)
      box(2, 1, 1).linearPattern(3, [1, 0, 0]) =>> 4
      cylinder(9, 1).cut(cylinder(1, 1).translate([5, 0]).circularPattern(6)) =>> 75 * PI
      rect(1, 1).translate([3, 0]).circularPattern(3, 'Z', 180).extrude(1) =>> 3
      box(9, 9, 4).cut(cylinder(1, 4).translate([4, 4])).removeFaces('%CYLINDER') =>> 324
      box(9, 9, 4).fillet(1, '|Z').removeFaces('%CYLINDER') =>> 324
      box(9, 9, 4).cut(cylinder(1, 4).translate([4, 4])).moveFaces('%CYLINDER', [2, 1, 1]) =>> 324 - 4 * PI
      box(9, 9, 4).cut(cylinder(1, 1).translate([4, 4, 3])).moveFaces(f => f.concave || f.area < 4, [2, 0, -1]) =>> 324 - 2 * PI
      box(9, 9, 4).union(cylinder(1, 6).translate([4, 4])).moveFaces('%CYLINDER or >Z', [2, 0, 1]) =>> 324 + 3 * PI
      box(9, 9, 4).moveFaces('>Z', [0, 0, -1]) =>> 243
      box(9, 9, 4).fillet(1).moveFaces('>Z', [0, 0, 3]) =>> box(9, 9, 7).fillet(1).volume()
      box(9, 9, 4).chamfer(1, '>Z').moveFaces('>Z', [5, 0, -2]) =>> box(9, 9, 2).chamfer(1, '>Z').volume()
      cylinder(5, 9).fillet(1).rotate([1, 2, 3], 40).rotate([1, 2, 3], -40).moveFaces('<Z', [0, 0, -2]) =>> cylinder(5, 11).fillet(1).volume()
      box(9, 9, 4).cut(box(5, 5, 5).fillet(1).translate([2, 2, 2])).moveFaces('>Z[-2]', [0, 0, -1]) =>> box(9, 9, 4).cut(box(5, 5, 5).fillet(1).translate([2, 2, 1])).volume()
      box(30, 9, 4).cut(slot(8, 2).extrude(4).translate([9, 4])).moveFaces(f => f.concave && f.centroid[0] > 9, [3, 0, 0]) =>> 1080 - 4 * (18 + PI)
      box(9, 9, 4).cut(cylinder(1, 4).translate([4, 4])).moveFaces('>Z', [0, 0, 1]) =>> 405 - 5 * PI
      """)
  void aSolidHasTheVolumeOfItsFormula(String shape, String formula) {
    RunScript.Result result =
        worker.script(
            "const {PI, sqrt, hypot} = Math; scene.add(%s, {id: 'a'}); console.log(%s)"
                .formatted(shape, formula));

    assertThat(result.added().getFirst().valid()).isTrue();
    assertThat(result.added().getFirst().volume())
        .isCloseTo(Double.parseDouble(result.output()), withinPercentage(1e-3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>>",
      quoteCharacter = '`',
      textBlock =
          """
      box(9, 9, 9).fillet(50) =>> fillet failed
      box(9, 9, 9).fillet(6, '|Z') =>> fillet failed
      box(9, 9, 1).fillet(2, '>Z') =>> fillet failed
      box(9, 9, 9).chamfer(10, '>Z') =>> chamfer failed
      box(9, 9, 9).shell(5, '>Z') =>> shell failed
      box(9, 9, 9).shell(6) =>> shell failed
      box(20, 20, 20).shell(1).fillet(8, '|Z and >X') =>> breaks through
      box(9, 9, 9).fillet(1, '%CIRCLE') =>> selects nothing
      box(9, 9, 9).fillet(1, e => e.length > 99) =>> selects no edge
      box(9, 9, 9).fillet(1, '|Q') =>> cannot be read at character 1
      box(9, 9, 9).fillet(1, box(5, 5, 5).edges('>Z')) =>> is not on this shape
      sphere(3).fillet(1) =>> none of the chosen edges is sharp
      box(9, 9, 9).removeFaces('>Z') =>> removeFaces failed
      cone(5, 2, 4).moveFaces('>Z', [0, 0, 1]) =>> would leave a step
      box(9, 9, 4).fillet(1).moveFaces('>Z', [0, 0, -3]) =>> long enough
      box(9, 9, 4).cut(box(5, 5, 5).fillet(1).translate([2, 2, 2])).moveFaces('>Z[-2]', [0, 0, -4]) =>> run into something
      box(9, 9, 4).cut(cylinder(1, 4).translate([4, 4])).moveFaces('%CYLINDER', [20, 0, 0]) =>> would miss the solid
      rect(4, 4).fillet(3) =>> fillet failed
      rect(4, 4).offset(-3) =>> offset
      rect(4, 4).revolve('Y') =>> the axis runs through the profile
      rect(4, 4).extrude(9, {taper: 30}) =>> extrude failed
      rect(4, 4).cut(box(1, 1, 1)) =>> Extrude the profile first
      rect(4, 4).cut(circle(1).translate([0, 0, 1])) =>> in one plane
      polygon([[0, 0], [4, 4], [4, 0], [0, 3]]).extrude(1) =>> neither cross nor touch
      circle(2).sweep(helix(8, 3, 9)) =>> each turn runs into the next
      circle(1).sweep(rect(20, 20).cut(circle(3))) =>> the path has a hole in it
      circle(6).sweep(circle(4)) =>> sweep failed
      circle(5).sweep(sketch().lineTo([9, 0]).lineTo([9, 9]).fillet(2)) =>> sweep failed
      circle(1).sweep(sketch().lineTo([20, 0]).lineTo([20, 9]).lineTo([9, 9]).lineTo([9, -9]).fillet(3)) =>> runs into itself
      loft([circle(1), circle(2)]) =>> lie in one plane
      text('漢', 5) =>> no character U+6F22
      box(1, 1, 1).extrude(1) =>> needs a profile
      """)
  void whatCannotBeBuiltFailsAtItsLineAndSaysWhy(String shape, String words) {
    Failure failure =
        worker.failure(
            scriptJob(
                "// A part.\nconst part = " + shape + ";\nscene.add(part.scale(2), {id: 'a'});"));

    assertThat(failure.detail()).contains(words);
    assertThat(failure.facts().get("line").asInt()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>>",
      quoteCharacter = '`',
      textBlock =
          """
      faces('>Z') =>> 1
      faces('top or BOTTOM') =>> 2
      faces('|Z') =>> 3
      faces('+Z') =>> 2
      faces('#Z') =>> 4
      faces('>Z[-2]') =>> 1
      faces('>>Z[1]') =>> 4
      faces('%PLANE except |Z') =>> 4
      faces('not >Z or <Z') =>> 6
      faces('not >Z and not <Z') =>> 6
      faces('>(1, 1, 0)') =>> 2
      faces(['>X', '<X']) =>> 2
      faces(f => f.concave === false) =>> 1
      edges('%CIRCLE') =>> 2
      edges('(|X or |Y) and <Z') =>> 4
      edges(e => e.concave) =>> 1
      faces('>Z[1]').edges() =>> 5
      faces('<Z').vertices('>X') =>> 2
      """)
  void selectorsPickWhatCadQueryUsersExpectOnABlockWithABoss(String selection, String count) {
    String part = "box(10, 10, 4).union(cylinder(2, 7).translate([5, 5]))";

    assertThat(worker.script("console.log(%s.%s.length)".formatted(part, selection)).output())
        .isEqualTo(count);
  }

  @Test
  void textKeepsTheCountersOfItsLettersAndStandsUprightOnAWall() {
    String output =
        worker
            .script(
                """
        const letters = text('BÇi', 10, {halign: 'left', valign: 'bottom'});
        console.log(letters.faces().length, text('O', 10).area() < text('■', 10).area() / 2);
        const {min, max} = text('H', 10).extrude(1).place(box(20, 20, 20).faces('<Y')).bounds();
        console.log(min[1], (max[2] - min[2]).toFixed(1), ((max[2] + min[2]) / 2).toFixed(1));
        """)
            .output();

    assertThat(output).isEqualTo("4 true\n-1 7.3 10.0");
  }

  @Test
  void aHoleThatGrowsWithItsPlateStaysOneFace() {
    String plate =
        "box(9, 9, 4).cut(cylinder(1, 9).translate([4, 4, -1])).moveFaces('>Z', [0, 0, 1])";

    assertThat(worker.script("console.log(" + plate + ".faces().length)").output()).isEqualTo("7");
  }

  @Test
  void aScriptCanFallBackWhenAFilletFails() {
    RunScript.Result result =
        worker.script(
            """
        let part = box(10, 10, 10);
        try { part = part.fillet(20, '|Z'); } catch { part = part.chamfer(1, '|Z'); }
        scene.add(part, {id: 'a'});
        """);

    assertThat(result.added().getFirst().volume()).isCloseTo(980, withinPercentage(1e-6));
  }
}
