package io.scenelog.geometry.exchange;

import static io.scenelog.geometry.exchange.SampleFiles.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.LengthUnit;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.space.Vec3;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OrdinaryFilesTest extends FormatTest {
  @ParameterizedTest
  @EnumSource(names = {"IGES", "BREP", "STL", "OBJ", "PLY", "GLTF"})
  void aByteOrderMarkLineEndsAndTheExtensionsCaseChangeNothing(FileFormat format) {
    String text =
        switch (format) {
          case STL -> SampleFiles.stl("a");
          case PLY -> SampleFiles.ply();
          default ->
              new String(
                  worker.write(format, read("a.obj", SampleFiles.OBJ).parts()),
                  StandardCharsets.UTF_8);
        };
    for (String saved :
        List.of(
            "\uFEFF" + text,
            text.replace("\n", "\r\n"),
            text.replace("\n", "\r"),
            text.replace("\n", "  \n"),
            text.stripTrailing(),
            text + "\n\n")) {
      assertThat(volume(read("A." + format.extension().toUpperCase(Locale.ROOT), saved)))
          .isCloseTo(1, within(1e-5));
    }
  }

  @Test
  void aBinaryStlMayStartWithSolid() {
    byte[] file = worker.write(FileFormat.STL, List.of(part("box(1, 2, 3)")));
    System.arraycopy(utf8("solid facet normal"), 0, file, 0, 18);
    assertThat(volume(read("a.Stl", file))).isCloseTo(6, within(1e-9));
    assertThat(volume(read("padded.stl", Arrays.copyOf(file, file.length + 2))))
        .isCloseTo(6, within(1e-9));
  }

  @Test
  void eachSolidOfATextStlIsAPartUnderItsAuthorsNameOrTheFiles() {
    String solids =
        SampleFiles.stl("left arm") + SampleFiles.stl("OpenSCAD_Model").toUpperCase(Locale.ROOT);
    assertThat(names(read("robot.stl", solids))).containsExactly("left arm", "robot");
  }

  @Test
  void aPointThatRoundingHasSplitIsJoined() {
    assertThat(
            volume(
                read(
                    "a.stl",
                    SampleFiles.stl("a").replaceFirst("vertex 0 0 0", "vertex 1e-16 0 -0"))))
        .isCloseTo(1, within(1e-9));
  }

  @Test
  void theUnitScalesOnlyAFormatThatHasNone() {
    for (FileFormat format : FileFormat.values()) {
      ReadParts job =
          worker.readJob(
              "a." + format.extension(),
              worker.write(format, List.of(part("box(1, 1, 1).translate([1, 0, 0])"))));
      ReadParts.Result file = worker.run(new ReadParts(job.input(), format, LengthUnit.INCH));
      assertThat(measure(file.parts()).boundingBox().max().x())
          .isCloseTo(format.declaresUnit() ? 2 : 50.8, within(1e-5));
      assertThat(file.warnings()).hasSize(format.declaresUnit() ? 1 : 0);
    }
  }

  @Test
  void anObjMayHaveDentedPolygonsNegativeIndicesAndNoLibrary() {
    ReadParts.Result file =
        read(
            "l.obj",
            """
        mtllib gone.mtl
        usemtl steel
        v 2 1 0
        v 1 1 0 # the dent
        v 1 2 0
        v 0 2 0
        v 0 0 0
        v 2 0 0
        f -6/1/1 -5//1 -4/1 \\
          -3 -2 -1
        """);
    assertThat(measure(file.parts()).surfaceArea()).isCloseTo(3, within(1e-12));
    assertThat(file.warnings()).singleElement().asString().contains("gone.mtl");
  }

  @Test
  void anObjTakesItsColoursFromItsLibrary() {
    StoredFile library =
        worker
            .readJob("x.obj", utf8("newmtl dark red\r\nd 0.5\r\nKd 0.4 0 0\r\nmap_Kd rust.png\r\n"))
            .input()
            .file();
    StoredFile obj =
        worker
            .readJob("a.obj", utf8("mtllib my colours.mtl\nusemtl dark red\n" + SampleFiles.OBJ))
            .input()
            .file();
    ReadParts.Result file =
        worker.run(
            new ReadParts(
                new InputFile(
                    obj, List.of(new StoredFile("my colours.mtl", library.blob(), library.size()))),
                FileFormat.OBJ,
                null));
    assertThat(file.parts().getFirst().appearance().color()).isEqualTo(new Rgba(0.4, 0, 0, 0.5));
    assertThat(file.warnings()).singleElement().asString().contains("textures");
  }

  @Test
  void anObjsGroupsArePartsUnlessTheyArePatchesOfOne() {
    assertThat(names(read("a.obj", "g one\n" + SampleFiles.OBJ + "g two\nv 9 0 0\nf 1 2 5\n")))
        .containsExactly("one", "two");
    assertThat(names(read("a.obj", "g top\n" + SampleFiles.OBJ.replace("f 2", "g side\nf 2"))))
        .containsExactly("a");
  }

  @Test
  void aNameInAnotherCodePageGetsAWarning() {
    assertThat(
            read("a.obj", ("o Gehäuse\n" + SampleFiles.OBJ).getBytes(StandardCharsets.ISO_8859_1))
                .warnings())
        .singleElement()
        .asString()
        .contains("code page");
  }

  @Test
  void aBigEndianPlyWithOtherPropertiesIsRead() {
    byte[] header =
        utf8(
            "ply\r\nformat binary_big_endian 1.0\r\nelement vertex 4\r\nproperty float64 x\r\nproperty double y\r\nproperty double z\r\nproperty short quality\r\nelement face 4\r\nproperty list uint8 ushort vertex_index\r\nend_header\r\n");
    ByteBuffer file = ByteBuffer.allocate(header.length + 4 * 26 + 4 * 7).put(header);
    for (Vec3 point : List.of(Vec3.ZERO, Vec3.X, Vec3.Y.times(2), Vec3.Z.times(3))) {
      file.putDouble(point.x()).putDouble(point.y()).putDouble(point.z()).putShort((short) 7);
    }
    for (int at = 0; at < 12; at++) {
      (at % 3 == 0 ? file.put((byte) 3) : file).putShort((short) SampleFiles.CORNERS[at]);
    }
    assertThat(volume(read("a.ply", file.array()))).isCloseTo(1, within(1e-12));
  }

  @Test
  void aPlyThatHoldsMoreFacesThanItClaimsSaysSo() {
    assertThat(read("a.ply", SampleFiles.ply() + "3 0 1 2\n").warnings())
        .anyMatch(warning -> warning.contains("goes on after"));
  }

  @Test
  void aThreeMfInInchesComesInMillimetresAndIsNeverInvisible() {
    Part part =
        read(
                "a.3mf",
                SampleFiles.threeMf(
                    "<model unit='inch'><resources><basematerials id='1'><base displaycolor='#FF000000'/></basematerials><object id='2' pid='1' pindex='0'>"
                        + SampleFiles.THREE_MF_MESH
                        + "</object></resources><build><item objectid='2' transform='1 0 0 0 1 0 0 0 1 1 0 0'/></build></model>"))
            .parts()
            .getFirst();
    assertThat(part.geometry().bounds().max().toArray())
        .containsExactly(new double[] {50.8, 50.8, 76.2}, within(1e-9));
    assertThat(part.appearance().color()).isEqualTo(new Rgba(1, 0, 0, 1));
  }

  @Test
  void aSlicersProjectGivesItsObjectsUnderTheirNames() {
    ReadParts.Result file =
        read(
            "plate.3mf",
            SampleFiles.zip(
                Map.of(
                    "3D/3dmodel.model",
                        "<model xmlns:p='production'><resources><object id='2'><components><component p:path='/3D/Objects/a%20b.model' objectid='1'/></components></object></resources><build><item objectid='2'/></build></model>",
                    "3D/Objects/a b.model",
                        "<model><resources><object id='1'>"
                            + SampleFiles.THREE_MF_MESH
                            + "</object></resources></model>",
                    "Metadata/model_settings.config",
                        "<config><object id='2'><metadata key='name' value='Spike'/></object></config>")));
    assertThat(names(file)).containsExactly("Spike");
    assertThat(volume(file)).isCloseTo(1, within(1e-12));
  }

  @Test
  void anIgesFileInInchesComesInMillimetres() {
    String text =
        new String(
            worker.write(FileFormat.IGES, List.of(part("box(1, 2, 3)"))),
            StandardCharsets.US_ASCII);
    assertThat(
            measure(read("a.igs", text.replace("2,2HMM", "1,2HIN")).parts())
                .boundingBox()
                .max()
                .z())
        .isCloseTo(76.2, within(1e-6));
  }

  @Test
  void aMaterialThatTheLibraryLacksGetsAWarning() {
    StoredFile obj = worker.readJob("a.obj", utf8("usemtl red\n" + SampleFiles.OBJ)).input().file();
    var input =
        new InputFile(obj, List.of(worker.readJob("empty.obj", new byte[0]).input().file()));
    assertThat(worker.run(new ReadParts(input, FileFormat.OBJ, null)).warnings())
        .singleElement()
        .asString()
        .contains("none of the libraries", "red");
  }

  @Test
  void thePaddingOfAFixedWidthFieldIsNoPartOfAName() {
    assertThat(names(read("a.obj", "o Lid\0\0\n" + SampleFiles.OBJ))).containsExactly("Lid");
    assertThat(names(read("a.obj", "o \0\n" + SampleFiles.OBJ))).containsExactly("a");
  }
}
