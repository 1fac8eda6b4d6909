package io.scenelog.geometry.validation;

import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.inspection.FindFlaws;
import io.scenelog.contracts.inspection.FindFlaws.Flaw;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.selection.Element;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.TestWorker;
import io.scenelog.geometry.mesh.MeshBuilder;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.shape.ShapeData;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlawsTest {
  private final TestWorker worker;
  private final TriangleMesh cube;

  FlawsTest(@TempDir Path folder) {
    worker = new TestWorker(folder);
    cube =
        worker
            .bench()
            .tessellator()
            .of(worker.bench().load(worker.geometry("box(10, 10, 10)").shape()))
            .mesh();
  }

  @Test
  void aSoundSolidAndItsMeshHaveNoFlaws() {
    assertThat(flaws(worker.bench().load(worker.geometry("box(9, 9, 9).cut(sphere(4))").shape())))
        .isEmpty();
    assertThat(flaws(ShapeData.of(cube))).isEmpty();
  }

  @Test
  void eachWayOfSpoilingAMeshIsNamed() {
    int[] oneTurned = cube.triangles().clone();
    System.arraycopy(cube.flipped().triangles(), 0, oneTurned, 0, 3);
    assertThat(words(new TriangleMesh(cube.positions(), Arrays.copyOf(cube.triangles(), 33))))
        .contains("not watertight", ": 3");
    assertThat(words(new TriangleMesh(cube.positions(), oneTurned)))
        .contains("turned the wrong way");
    assertThat(words(cube.flipped())).contains("inside out");
    assertThat(words(twoCubes(new Vec3(10, 10, 0)))).contains("not manifold");
    assertThat(words(twoCubes(new Vec3(3, 4, 5.5)))).contains("passes through itself");
  }

  @Test
  void aVertexThatLiesOffItsEdgesIsNamed() {
    byte[] sound =
        worker.write(
            FileFormat.BREP,
            List.of(
                new Part(
                    "cube",
                    GroupPath.ROOT,
                    worker.geometry("box(10, 10, 10)"),
                    Appearance.DEFAULT)));
    String spoilt =
        new String(sound, StandardCharsets.US_ASCII).replace("\n10 10 10\n", "\n10 10 11\n");
    Shape shape =
        worker
            .run(worker.readJob("spoilt.brep", spoilt.getBytes(StandardCharsets.US_ASCII)))
            .parts()
            .getFirst()
            .geometry()
            .shape();
    assertThat(flaws(worker.bench().load(shape)))
        .anySatisfy(
            flaw -> {
              assertThat(flaw.words()).contains("A vertex lies off its edge");
              assertThat(flaw.elements())
                  .extracting(Element::kind)
                  .containsExactly(ElementKind.VERTEX);
            });
  }

  private TriangleMesh twoCubes(Vec3 apart) {
    var builder = new MeshBuilder();
    builder.add(cube);
    builder.add(cube.transformed(Placement.translation(apart)));
    return builder.build();
  }

  private String words(TriangleMesh mesh) {
    return flaws(ShapeData.of(mesh)).stream()
        .filter(Flaw::fatal)
        .map(Flaw::words)
        .collect(Collectors.joining(". "));
  }

  private List<Flaw> flaws(ShapeData data) {
    ShapeData.store(List.of(data), worker.bench().blobs());
    return worker.run(new FindFlaws(List.of(data.shape()))).reports().getFirst();
  }
}
