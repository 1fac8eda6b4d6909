package io.scenelog.geometry.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.TestWorker;
import io.scenelog.geometry.mesh.MeshProperties;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.shape.Moments;
import io.scenelog.geometry.shape.ShapeData;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapePropertiesTest {
  /** Millimetres by which the triangles may stray from the surface. */
  private static final double FINENESS = 4e-3;

  @TempDir static Path folder;
  private static TestWorker worker;

  @BeforeAll
  static void start() {
    worker = new TestWorker(folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sphere(3).cut(box(9, 9, 9).translate([1, -4, -4]))",
        "torus(4, 1).cut(cylinder(1.5, 9).translate([4, 0, -4]))",
        "cone(3, 1, 5).cut(box(9, 9, 9).rotate('X', 30).translate([-4, -4, 1]))",
        "box(6, 5, 4).fillet(1).scale([1, 1.5, 0.7])",
        "circle(0.5).sweep(helix(2, 2, 3))",
        "text('S', 8).extrude(2)",
        "loft(rect(6, 4), circle(1).translate([2, 0, 3]), ellipse(3, 2).translate([0, 0, 6]))"
      })
  void theBoxAndTheMomentsAreThoseOfAFineMeshInAnyPose(String expression) {
    ShapeData data = worker.bench().load(worker.geometry(expression).shape());
    TriangleMesh mesh = worker.bench().tessellator().of(data, FINENESS).mesh();
    var random = new Random(5);
    for (int round = 0; round < 6; round++) {
      Vec3 z = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
      var turn = new Placement(z.perpendicular(), z.cross(z.perpendicular()), z, Vec3.ZERO);
      Bounds box = worker.bench().gauge().place(data, turn).bounds();
      Bounds meshed = mesh.transformed(turn).bounds();

      assertThat(meshed.min().minus(box.min()).toArray())
          .containsExactly(new double[] {FINENESS, FINENESS, FINENESS}, within(1.01 * FINENESS));
      assertThat(box.max().minus(meshed.max()).toArray())
          .containsExactly(new double[] {FINENESS, FINENESS, FINENESS}, within(1.01 * FINENESS));
    }
    assertAlike(data.inspect(ShapeProperties::volume), MeshProperties.volume(mesh));
    assertAlike(data.inspect(ShapeProperties::area), MeshProperties.area(mesh));
  }

  @Test
  void aStepLeavesInDoubtOnlyTheFacesThatItChanged() {
    ShapeData plate =
        worker
            .bench()
            .load(worker.geometry("box(9, 9, 4).cut(cylinder(1, 2).translate([4, 4, 2]))").shape());
    try (var scope = new Scope()) {
      Brep before = plate.open(scope);
      var soundness = new Soundness(List.of(before));
      Brep after =
          Booleans.combine(Booleans.Kind.CUT, before, List.of(Primitives.sphere(scope, 1)));

      // Three sides at the corner and the hollow; the far sides, the top and the pocket stay.
      assertThat(soundness.doubtfulFaces(after).length).isBetween(4, 7);
      assertThat(Soundness.valid(after, soundness.doubtfulFaces(after))).isTrue();
    }
  }

  private static void assertAlike(double[] exact, double[] meshed) {
    Moments ours = Moments.of(exact);
    Moments theirs = Moments.of(meshed);
    double inertia = ours.x().x() + ours.y().y() + ours.z().z();
    assertThat(ours.amount()).isCloseTo(theirs.amount(), within(0.01 * theirs.amount()));
    assertThat(ours.center().distance(theirs.center())).isLessThan(FINENESS);
    for (Vec3 axis : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
      assertThat(ours.inertiaTimes(axis).distance(theirs.inertiaTimes(axis)))
          .isLessThan(0.005 * inertia);
    }
  }
}
