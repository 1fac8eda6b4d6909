package io.scenelog.geometry.assembly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.TestWorker;
import io.scenelog.geometry.assembly.Product.Component;
import io.scenelog.geometry.shape.ShapeData;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlatteningTest {
  private static final Rgba RED = new Rgba(1, 0, 0, 1);
  private static final Rgba GREEN = new Rgba(0, 1, 0, 1);
  private static final Rgba BLUE = new Rgba(0, 0, 1, 1);

  private TestWorker worker;
  private ShapeData cube;

  @BeforeEach
  void start(@TempDir Path folder) {
    worker = new TestWorker(folder);
    cube = worker.bench().load(worker.geometry("box(1, 1, 1)").shape());
  }

  @Test
  void anInstancesColourWinsOverThePartsAndThatOverTheAssemblys() {
    var green = new Product("green", cube, GREEN, List.of(), List.of());
    var plain = new Product("plain", cube, null, List.of(), List.of());
    var top =
        new Product(
            "top",
            null,
            BLUE,
            List.of(),
            List.of(new Component(green, Placement.IDENTITY, RED), placed(green), placed(plain)));
    assertThat(flatten(placed(top)).parts())
        .extracting(part -> part.appearance().color())
        .containsExactly(RED, GREEN, BLUE);
  }

  @Test
  void aSubAssemblysOwnShapeIsAPartInItsGroupAndANamelessPartIsNamedForTheFile() {
    var pin = new Product("", cube, null, List.of(), List.of());
    var probe = new Product("probe", cube, null, List.of(), List.of(placed(pin)));
    assertThat(
            flatten(placed(Product.assembly("top", List.of(placed(probe), placed(probe))))).parts())
        .extracting(part -> part.group() + ":" + part.name())
        .containsExactly("probe:probe", "probe:rig", "probe (2):probe", "probe (2):rig");
  }

  @Test
  void aPlacementThatScalesAndMirrorsGoesIntoTheShape() {
    var flipped = new Placement(Vec3.X.times(-2), Vec3.Y.times(2), Vec3.Z.times(2), Vec3.X);
    Geometry geometry =
        flatten(new Component(new Product("cube", cube, null, List.of(), List.of()), flipped, null))
            .parts()
            .getFirst()
            .geometry();
    assertThat(worker.measure(geometry).volume()).isCloseTo(8, within(1e-9));
    assertThat(geometry.bounds().min().distance(new Vec3(-1, 0, 0))).isLessThan(1e-9);
  }

  private static Component placed(Product product) {
    return new Component(product, Placement.IDENTITY, null);
  }

  private ReadParts.Result flatten(Component root) {
    return Flattening.of(
        List.of(root),
        new StoredFile("rig.step", cube.shape().blob(), 0),
        worker.bench(),
        new Warnings());
  }
}
