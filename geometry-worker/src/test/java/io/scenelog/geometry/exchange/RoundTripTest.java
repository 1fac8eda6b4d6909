package io.scenelog.geometry.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.PlaceShapes;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteBodyFiles;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.inspection.Metrics;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.tessellation.Tessellation;
import io.scenelog.journal.blob.Blobs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RoundTripTest extends FormatTest {
  private static final Rgba AMBER = new Rgba(0.8, 0.6, 0.2, 1);
  private static final Rgba NAVY = new Rgba(0, 0.2, 0.4, 1);

  private List<Part> assembly() {
    return List.of(
        part("base plate", "rig", "box(30, 20, 4).cut(cylinder(3, 4).translate([9, 9, 0]))", NAVY),
        part("pin", "rig/pins", "cylinder(2, 9).translate([40, 0, 0])", AMBER),
        part(
            "pin",
            "rig/pins",
            "cylinder(2, 9).rotate([1, 2, 3], 70).translate([60, 5, 7])",
            AMBER));
  }

  @ParameterizedTest
  @EnumSource
  void solidsComeBackClosedWithTheirSizeAndPlace(FileFormat format) {
    Metrics before = measure(assembly());
    ReadParts.Result file = trip(format, assembly());
    Metrics after = measure(file.parts());
    assertThat(file.warnings()).isEmpty();
    assertThat(after.openBodies()).isZero();
    assertThat(after.volume()).isCloseTo(before.volume(), withinPercentage(0.3));
    assertThat(after.centerOfMass().distance(before.centerOfMass())).isLessThan(0.05);
    assertThat(after.boundingBox().max().distance(before.boundingBox().max())).isLessThan(0.05);
  }

  @ParameterizedTest
  @EnumSource(names = {"IGES", "OBJ", "THREE_MF", "GLTF", "GLB"})
  void partsKeepTheirNamesAndTheSameSrgb(FileFormat format) {
    ReadParts.Result file = trip(format, assembly());
    assertThat(names(file)).containsExactly("base plate", "pin", "pin");
    assertThat(file.parts().getFirst().appearance().color().toArray())
        .containsExactly(NAVY.toArray(), within(1e-4));
    assertThat(file.parts().getLast().appearance().color().toArray())
        .containsExactly(AMBER.toArray(), within(1e-4));
  }

  @ParameterizedTest
  @EnumSource(names = {"THREE_MF", "GLTF", "GLB"})
  void theTreeStaysAndRepeatedPartsShareOneShape(FileFormat format) {
    ReadParts.Result file = trip(format, assembly());
    assertThat(file.root()).isEqualTo("rig");
    assertThat(file.parts())
        .extracting(part -> part.group().toString())
        .containsExactly("", "pins", "pins");
    assertThat(file.parts().get(1).geometry().shape())
        .isEqualTo(file.parts().get(2).geometry().shape());
  }

  @ParameterizedTest
  @EnumSource(names = {"OBJ", "THREE_MF", "GLTF", "GLB"})
  void aNameStaysTextWhateverIsInIt(FileFormat format) {
    for (String name : List.of("Čelní 齿轮 🔩", "a/b, \"c\" <d> & #e\\")) {
      assertThat(names(trip(format, List.of(part(name, "", "box(1, 1, 1)", NAVY)))))
          .containsExactly(name);
    }
    assertThat(volume(trip(format, List.of(part("x\nv 9 9 9", "", "box(1, 1, 1)", NAVY)))))
        .isCloseTo(1, within(1e-5));
  }

  @ParameterizedTest
  @EnumSource(names = {"STEP", "IGES", "OBJ", "PLY", "THREE_MF", "GLB"})
  void aFaceKeepsItsColourInAndOutOfAMesh(FileFormat format) {
    BlobHash top =
        worker
            .bench()
            .blobs()
            .put(
                Json.bytes(new FaceColors(List.of(new FaceColors.Patch(AMBER, List.of(5))))),
                Blobs.Keep.CACHED);
    var die =
        new Part(
            "die",
            GroupPath.ROOT,
            worker.geometry("box(1, 2, 3)"),
            new Appearance(NAVY, 0.5, 0, top));
    for (List<Part> parts : List.of(List.of(die), trip(FileFormat.GLB, List.of(die)).parts())) {
      Part back = trip(format, parts).parts().getFirst();
      FaceColors.Patch patch =
          Json.read(
                  worker
                      .bench()
                      .blobs()
                      .read(Objects.requireNonNull(back.appearance().faceColors())),
                  FaceColors.class)
              .patches()
              .getFirst();
      Tessellation triangles =
          worker.bench().tessellator().of(worker.bench().load(back.geometry().shape()));
      assertThat(patch.color().toArray()).containsExactly(AMBER.toArray(), within(1e-4));
      assertThat(patch.faces())
          .isNotEmpty()
          .allMatch(
              face -> triangles.mesh().areaVector(triangles.firstTriangle(face)).unit().z() > 0.99);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aMeshGoesOutInEveryFormatWhetherItIsHollowOrOpen(FileFormat format) {
    List<Part> hollow =
        trip(FileFormat.STL, List.of(part("box(3, 3, 3).cut(box(1, 1, 1).translate([1, 1, 1]))")))
            .parts();
    ReadParts.Result back = trip(format, hollow);
    assertThat(back.warnings()).isEmpty();
    assertThat(volume(back)).isCloseTo(26, within(1e-4));
    Metrics sheet =
        measure(
            trip(
                    format,
                    read("sheet.obj", "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nf 1 2 3 4\n").parts())
                .parts());
    assertThat(sheet.volume()).isNull();
    assertThat(sheet.surfaceArea()).isCloseTo(2, within(1e-5));
  }

  @ParameterizedTest
  @EnumSource(names = {"STEP", "BREP"})
  void aLargeMeshGoesOutTessellatedAndComesInAsAMesh(FileFormat format) {
    ReadParts.Result ring =
        trip(new WriteParts("s", List.of(part("torus(30, 10)")), FileFormat.STL, 0.03, null, null));
    assertThat(measure(ring.parts()).topologyCounts().face()).isGreaterThan(Limits.FACETS);
    ReadParts.Result back = trip(format, ring.parts());
    assertThat(back.parts().getFirst().geometry().shape().kind()).isEqualTo(BodyKind.MESH);
    assertThat(volume(back)).isCloseTo(volume(ring), withinPercentage(1e-4));
  }

  @Test
  void anOpenSurfaceIsNoModelIn3mf() throws IOException {
    String cube =
        new String(
            worker.write(FileFormat.STEP, List.of(part("box(1, 1, 1)"))),
            StandardCharsets.US_ASCII);
    byte[] lidless =
        cube.replaceFirst("CLOSED_SHELL\\('',\\(#\\d+,", "CLOSED_SHELL('',(")
            .getBytes(StandardCharsets.US_ASCII);
    List<Part> parts = worker.run(worker.readJob("a.step", lidless)).parts();
    var text = new StringBuilder();
    try (var zip =
        new ZipInputStream(new ByteArrayInputStream(worker.write(FileFormat.THREE_MF, parts)))) {
      while (zip.getNextEntry() != null) {
        text.append(new String(zip.readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    assertThat(text).contains("type=\"surface\"").doesNotContain("type=\"model\"");
    assertThat(measure(trip(FileFormat.THREE_MF, parts).parts()).surfaceArea())
        .isCloseTo(5, within(1e-9));
  }

  @Test
  void aPartLaidFlatStandsOnThatFace() {
    Part block = part("box(10, 20, 30).rotate([1, 2, 3], 40).translate([5, 5, 50])");
    double[] heights = {10, 10, 20, 20, 30, 30};
    for (int face = 0; face < heights.length; face++) {
      Bounds bounds = measure(trip(laidFlat(block, face)).parts()).boundingBox();
      assertThat(bounds.min().z()).isCloseTo(0, within(1e-9));
      assertThat(bounds.max().z()).isCloseTo(heights[face], within(1e-5));
    }
    assertThat(worker.failure(laidFlat(part("cylinder(3, 9)"), 0)).detail()).contains("curved");
  }

  @Test
  void aToleranceTooFineToWriteIsRefused() {
    assertThat(
            worker
                .failure(
                    new WriteParts(
                        "s", List.of(part("sphere(50)")), FileFormat.STL, 1e-9, null, null))
                .detail())
        .contains("too fine");
  }

  @Test
  void theOutputFolderHasAMeshAsStlInItsPlace() {
    Geometry mesh = read("a.obj", SampleFiles.OBJ).parts().getFirst().geometry();
    Geometry moved =
        worker
            .run(
                new PlaceShapes(
                    List.of(new PlaceShapes.Placing(mesh.shape(), Placement.translation(Vec3.Z)))))
            .geometries()
            .getFirst();
    byte[] file =
        worker
            .bench()
            .blobs()
            .read(worker.run(new WriteBodyFiles(List.of(moved))).files().getFirst());
    assertThat(measure(read("a.stl", file).parts()).boundingBox())
        .isEqualTo(new Bounds(Vec3.Z, new Vec3(1, 2, 4)));
  }

  private static WriteParts laidFlat(Part part, int face) {
    return new WriteParts(
        "s",
        List.of(part),
        FileFormat.STL,
        null,
        new io.scenelog.contracts.selection.Target(
            part.geometry(), new io.scenelog.contracts.selection.Element(ElementKind.FACE, face)),
        null);
  }
}
