package io.scenelog.geometry.exchange;

import static io.scenelog.geometry.exchange.SampleFiles.utf8;
import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.manifest.Appearance;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BrokenFilesTest extends FormatTest {
  private void assertUnreadable(String name, byte[] content, String cause) {
    Failure failure = worker.failure(worker.readJob(name, content));
    assertThat(failure.code()).as(failure.detail()).isEqualTo(ErrorCode.UNREADABLE_FILE);
    assertThat(failure.detail()).contains(name, cause);
  }

  private byte[] cube(FileFormat format) {
    return worker.write(format, List.of(part("box(1.25, 2.25, 3.25)")));
  }

  @ParameterizedTest
  @EnumSource
  void aFileThatIsEmptyOrCutShortSaysSo(FileFormat format) {
    String name = "a." + format.extension();
    byte[] whole = cube(format);
    assertUnreadable(name, new byte[0], "empty");
    assertUnreadable(name, Arrays.copyOf(whole, whole.length / 2), "cut short");
  }

  @ParameterizedTest
  @EnumSource
  void aFileOfAnotherFormatIsCalledByItsTrueName(FileFormat format) {
    byte[] file = cube(format);
    for (FileFormat other : FileFormat.values()) {
      if (other != format && !(other.isGltf() && format.isGltf())) {
        assertUnreadable("a." + other.extension(), file, "but " + format.title());
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"STL", "OBJ", "PLY", "THREE_MF", "GLTF", "GLB"})
  void damageAnywhereGivesPartsOrARefusalAndNothingElse(FileFormat format) {
    var random = new Random(format.extension().hashCode());
    byte[] whole = cube(format);
    int refused = 0;
    for (int round = 0; round < 150; round++) {
      byte[] damaged =
          round % 5 == 0 ? Arrays.copyOf(whole, random.nextInt(whole.length)) : whole.clone();
      if (damaged.length > 0) {
        damaged[random.nextInt(damaged.length)] =
            (byte) (random.nextBoolean() ? "-09 \n".charAt(random.nextInt(5)) : random.nextInt());
      }
      try {
        assertThat(read("a." + format.extension(), damaged).parts()).isNotEmpty();
      } catch (Refusal refusal) {
        assertThat(refusal.failure().code())
            .as(refusal.getMessage())
            .isEqualTo(ErrorCode.UNREADABLE_FILE);
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  @Test
  void aFileThatClaimsMoreThanItHoldsIsRefusedBeforeMemoryIsTaken() {
    byte[] stl = cube(FileFormat.STL);
    ByteBuffer.wrap(stl).putInt(80, -1);
    assertUnreadable("a.stl", stl, "claims 4294967295 triangles, but holds 12");
    assertUnreadable(
        "a.ply", utf8(SampleFiles.ply().replace("face 4", "face 2000000000")), "claims 2000000000");
    assertUnreadable(
        "a.gltf",
        utf8(
            SampleFiles.gltf("\"nodes\": [{\"mesh\": 0}]")
                .replace("\"count\": 12", "\"count\": 2000000000")),
        "claims 2000000000");
    assertUnreadable(
        "a.gltf",
        utf8(
            SampleFiles.gltf("\"nodes\": [{\"mesh\": 0}]")
                .replace(
                    "\"bufferView\": 0, \"componentType\": 5126, \"count\": 12",
                    "\"count\": 30000000")),
        "in no buffer");
    assertUnreadable("a.obj", utf8(SampleFiles.OBJ + "f 1 2 99\n"), "vertex 99");
  }

  @Test
  void textThatCannotBeReadIsPointedOut() {
    assertUnreadable(
        "a.stl", utf8(SampleFiles.stl("a").replace("0 2 0", "0 2,5 0")), "'2,5' on line 5");
    assertUnreadable("a.obj", utf8(SampleFiles.OBJ.replace("0 2 0", "0 NaN 0")), "NaN");
    assertUnreadable(
        "a.igs",
        utf8(
            new String(cube(FileFormat.IGES), StandardCharsets.US_ASCII)
                .replace("D0000003", "shifted D0000003")),
        "columns 73 to 80");
    assertUnreadable(
        "a.gltf", utf8(SampleFiles.gltf("\"nodes\": [{\"scale\": [NaN]}]")), "'NaN' at line 1");
    assertUnreadable(
        "a.gltf",
        utf8(SampleFiles.gltf("\"nodes\": [{\"scale\": [null]}]")),
        "'nodes[0].scale[0]' has the wrong kind");
    assertUnreadable("a.obj", SampleFiles.OBJ.getBytes(StandardCharsets.UTF_16), "UTF-16");
    assertUnreadable("a.stl", utf8("solid a\nendsolid a\n"), "no part with faces");
  }

  @Test
  void aBinaryBrepIsReadWholeAndRefusedWhenCutShort() {
    byte[] binary = worker.bench().load(worker.geometry("cylinder(1, 2)").shape()).bytes();
    assertThat(read("a.brep", binary).parts()).hasSize(1);
    for (int tenths = 1; tenths < 10; tenths++) {
      assertUnreadable("a.brep", Arrays.copyOf(binary, binary.length * tenths / 10), "BREP");
    }
  }

  @Test
  void aTreeThatContainsItselfIsRefused() {
    assertUnreadable(
        "a.gltf",
        utf8(SampleFiles.gltf("\"nodes\": [{\"children\": [1]}, {\"children\": [0]}]")),
        "contains itself");
    assertUnreadable(
        "a.3mf",
        SampleFiles.threeMf(
            "<model><object id='1'><component objectid='1'/></object><item objectid='1'/></model>"),
        "contains itself");
  }

  @Test
  void aSmallFileOfEndlessInstancesIsTooLarge() {
    String doublings =
        IntStream.range(1, 60)
            .mapToObj(
                id ->
                    "<object id='%d' name='n'>%s</object>"
                        .formatted(id, "<component objectid='%d'/>".formatted(id - 1).repeat(2)))
            .collect(Collectors.joining());
    byte[] file =
        SampleFiles.threeMf(
            "<model><object id='0'>"
                + SampleFiles.THREE_MF_MESH
                + "</object>"
                + doublings
                + "<item objectid='59'/></model>");
    assertThat(worker.failure(worker.readJob("a.3mf", file)).code()).isEqualTo(ErrorCode.TOO_LARGE);
  }

  @Test
  void anArchiveIsNeverUnpackedPastTheLimitOrItsOwnClaim() {
    byte[] file = SampleFiles.threeMf("<model>" + " ".repeat(100_000) + "</model>");
    int claim = new String(file, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2") + 24;
    ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(claim, Integer.MAX_VALUE);
    assertThat(worker.failure(worker.readJob("a.3mf", file)).code()).isEqualTo(ErrorCode.TOO_LARGE);
    ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(claim, 100);
    assertUnreadable("a.3mf", file, "more than it claims");
  }

  @Test
  void noReaderOpensAPathThatAFileNames() throws IOException {
    Path other = Files.writeString(folder.resolve("other.mtl"), "newmtl red\nKd 1 0 0\n");
    assertThat(
            read("a.obj", "mtllib " + other + "\nusemtl red\n" + SampleFiles.OBJ)
                .parts()
                .getFirst()
                .appearance())
        .isEqualTo(Appearance.DEFAULT);
    assertUnreadable(
        "a.gltf",
        utf8(
            SampleFiles.gltf("\"nodes\": [{\"mesh\": 0}]")
                .replaceFirst("data:[^\"]*", other.toString())),
        "not beside it");
    assertUnreadable(
        "a.3mf",
        SampleFiles.threeMf(
            "<!DOCTYPE model [<!ENTITY x SYSTEM '" + other.toUri() + "'>]><model>&x;</model>"),
        "DOCTYPE");
  }
}
