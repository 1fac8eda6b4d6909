package io.scenelog.geometry.graph;

import static io.scenelog.geometry.TestWorker.scriptJob;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.TestWorker;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.kernel.Booleans;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.ShapeProperties;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShapeGraphTest {
  private static final List<Integer> INPUTS_PER_BUILD = new ArrayList<>();

  @TempDir Path folder;

  record CountedCut() implements Operation {
    @Override
    public Brep build(Scope scope, List<Brep> inputs) {
      INPUTS_PER_BUILD.add(inputs.size());
      return new Combine(Booleans.Kind.CUT).build(scope, inputs);
    }

    @Override
    public String name() {
      return "cut";
    }

    @Override
    public boolean merges() {
      return true;
    }
  }

  @Test
  void aRunOfCutsIsOneBooleanThatALaterScriptGetsForFree() {
    var graph = new ShapeGraph(new Cancellation());
    for (int script = 0; script < 2; script++) {
      LazyShape plate =
          LazyShape.of(new Primitive(Primitive.Form.BOX, 40, 4, 1), List.of(), () -> 1);
      for (int hole = 1; hole <= 9; hole++) {
        LazyShape drill =
            LazyShape.of(new Primitive(Primitive.Form.CYLINDER, 1, 1), List.of(), () -> 2);
        plate =
            plate.derive(
                new CountedCut(),
                List.of(drill.moved(Placement.translation(new Vec3(4 * hole, 2, 0)))),
                () -> 3);
      }
      assertThat(graph.build(plate.node()).data().inspect(ShapeProperties::counts).face())
          .isEqualTo(6 + 9);
    }
    assertThat(INPUTS_PER_BUILD).containsExactly(10);
  }

  @Test
  void theCutThatLeavesNothingIsNamedThoughItWasMergedWithOthers() {
    Failure failure =
        new TestWorker(folder)
            .failure(
                scriptJob(
                    """
        let part = box(4, 4, 4).cut(sphere(1));
        part = part.cut(sphere(2));
        part = part.cut(sphere(20));
        part = part.cut(sphere(3));
        scene.add(part, {id: 'a'});
        """));
    assertThat(failure.code()).isEqualTo(ErrorCode.GEOMETRY_FAILED);
    assertThat(failure.facts().get("line").asInt()).isEqualTo(3);
  }

  @Test
  void movedCopiesShareOneShape() {
    var worker = new TestWorker(folder);
    String part = "box(4, 4, 4).cut(sphere(1))";
    assertThat(worker.geometry(part + ".rotate([1, 2, 3], 40).translate([9, 0, 0])").shape())
        .isEqualTo(worker.geometry(part).shape());
  }

  @Test
  void aUnionMergesFacesOnOneSurface() {
    var worker = new TestWorker(folder);
    Geometry bar = worker.geometry("box(1, 1, 1).union(box(1, 1, 1).translate([1, 0, 0]))");
    assertThat(worker.measure(bar).topologyCounts().face()).isEqualTo(6);
  }

  @Test
  void aWarmWorkerGivesTheBytesOfAColdOneAndTheVolumeOfSingleSteps() {
    var random = new Random(7);
    for (int round = 0; round < 5; round++) {
      var warm = new TestWorker(folder);
      String recipe = "box(10, 10, 10)";
      var stepByStep = new StringBuilder("let part = " + recipe + ";");
      for (int i = 0; i < 5; i++) {
        String step = randomStep(random);
        recipe += step;
        stepByStep.append("part = part").append(step).append("; part.area();");
        warm.measure(warm.geometry(recipe));
      }
      Geometry cold = new TestWorker(folder).geometry(recipe);
      assertThat(warm.geometry(recipe)).as(recipe).isEqualTo(cold);
      double volume =
          Double.parseDouble(warm.script(stepByStep + "console.log(part.volume())").output());
      assertThat(warm.measure(cold).volume()).as(recipe).isCloseTo(volume, withinPercentage(0.01));
    }
  }

  private static String randomStep(Random random) {
    String tool =
        List.of("box(3, 4, 5)", "cylinder(1.7, 6)", "cone(2.2, 1, 4)").get(random.nextInt(3));
    return ".%s(%s.rotate('X', %s).translate([%s, %s, %s]))"
        .formatted(
            random.nextInt(3) == 0 ? "union" : "cut",
            tool,
            random.nextInt(90),
            random.nextDouble(10),
            random.nextDouble(10),
            random.nextDouble(10));
  }
}
