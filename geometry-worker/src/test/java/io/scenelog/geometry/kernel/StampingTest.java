package io.scenelog.geometry.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.geometry.TestWorker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StampingTest {
  private static final List<String> BASES =
      List.of(
          "box(20, 20, 4)",
          "box(20, 20, 8).fillet(4, '|Z').shell(2, '>Z')",
          "box(20, 20, 8).cut(box(16, 20, 4).translate([4, 0, 2]))",
          "cylinder(12, 6).fillet(1, '>Z').chamfer(1, '<Z').translate([10, 10])",
          "box(20, 20, 2).union(sphere(4).translate([10, 10, 2]), cone(3, 1, 4).translate([4, 4, 2]))");
  private static final List<String> PROFILES =
      List.of(
          "circle(0.9)",
          "circle(2.3)",
          "rect(2, 3)",
          "circle(2.2).cut(rect(1, 1))",
          "slot(5, 1.4)");

  @TempDir Path folder;

  /** Whole millimetres make the tools' ends flush with faces about as often as not. */
  @Test
  void theShortWayGivesTheSolidThatAFullBooleanGives() {
    var worker = new TestWorker(folder);
    var random = new Random(11);
    for (int round = 0; round < Integer.getInteger("rounds", 60); round++) {
      var recipes = new ArrayList<>(List.of(BASES.get(round % BASES.size())));
      for (int tool = random.nextInt(3); tool >= 0; tool--) {
        recipes.add(
            "%s.extrude(%d).rotate('X', %d).translate([%s, %s, %d])"
                .formatted(
                    PROFILES.get(random.nextInt(PROFILES.size())),
                    2 + 2 * random.nextInt(5),
                    List.of(0, 0, 0, 180, 90).get(random.nextInt(5)),
                    random.nextDouble(20),
                    random.nextDouble(20),
                    2 * random.nextInt(5) - 2));
      }
      String pose = round % 3 == 0 ? ".rotate([1, 2, 3], 40)" : "";
      compare(
          random.nextBoolean() ? Booleans.Kind.CUT : Booleans.Kind.UNION,
          recipes.stream().map(recipe -> recipe + pose).toList(),
          worker);
    }
  }

  /** Whole millimetres make sides and corners coincide too. */
  @Test
  void prismsOfOneLengthCombineAsAFullBooleanWould() {
    var worker = new TestWorker(folder);
    var random = new Random(12);
    for (int round = 0; round < Integer.getInteger("rounds", 60); round++) {
      var recipes = new ArrayList<>(List.of(round % 2 == 0 ? "box(6, 8, 4)" : "cylinder(5, 4)"));
      for (int tool = random.nextInt(3); tool >= 0; tool--) {
        recipes.add(
            "%s.extrude(4, {centered: true}).rotate('X', %d).translate([%d, %d, 2])"
                .formatted(
                    PROFILES.get(random.nextInt(PROFILES.size())),
                    180 * random.nextInt(2),
                    random.nextInt(7),
                    random.nextInt(7)));
      }
      String pose = round % 3 == 0 ? ".rotate([1, 2, 3], 40)" : "";
      compare(
          random.nextBoolean() ? Booleans.Kind.CUT : Booleans.Kind.UNION,
          recipes.stream().map(recipe -> recipe + pose).toList(),
          worker);
    }
  }

  private static void compare(Booleans.Kind kind, List<String> recipes, TestWorker worker) {
    List<Geometry> geometries = recipes.stream().map(worker::geometry).toList();
    try (var scope = new Scope()) {
      Function<Geometry, Brep> open =
          each ->
              Transforms.copied(
                  worker.bench().load(each.shape()).open(scope), each.placement().rows());
      Supplier<List<Brep>> tools = () -> geometries.stream().skip(1).map(open).toList();
      Brep quick = Booleans.combineAndMerge(kind, open.apply(geometries.getFirst()), tools.get());
      Brep full = Booleans.combine(kind, open.apply(geometries.getFirst()), tools.get());

      String story = kind + " of " + recipes;
      assertThat(ShapeProperties.valid(quick)).as(story).isTrue();
      assertThat(ShapeProperties.counts(quick).solid())
          .as(story)
          .isEqualTo(ShapeProperties.counts(full).solid());
      assertThat(ShapeProperties.volume(quick)[0])
          .as(story)
          .isCloseTo(ShapeProperties.volume(full)[0], withinPercentage(0.01));
      assertThat(ShapeProperties.area(quick)[0])
          .as(story)
          .isCloseTo(ShapeProperties.area(full)[0], withinPercentage(0.01));
    }
  }
}
