package io.scenelog.geometry.exchange;

import static io.scenelog.geometry.exchange.SampleFiles.utf8;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.geometry.TestWorker;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever bytes a mesh file holds, it gives parts or a refusal that names the file's fault. */
class MeshFileFuzzTest {
  private static final String NODES =
      """
      "scene": 0, "scenes": [{"nodes": [0]}], "skins": [{"joints": [0]}],
      "nodes": [{"name": "arm", "children": [1, 2, 3], "translation": [1, 0, 0], "scale": [1, 2, -1]},
        {"mesh": 0, "rotation": [0, 0, 0, 1]}, {"mesh": 0, "skin": 0, "matrix": [1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1]},
        {"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"ROTATION": 2}}}}],
      "animations": [{"channels": [{"sampler": 0, "target": {"node": 0, "path": "rotation"}}],
        "samplers": [{"input": 1, "output": 2, "interpolation": "LINEAR"}]}]""";
  private static final String MODEL =
      "<model unit='inch'><basematerials id='5'><base displaycolor='#FF000080'/></basematerials><object id='1' name='a' pid='5' pindex='0'>"
          + SampleFiles.THREE_MF_MESH
          + "</object><object id='2'><component objectid='1' transform='2 0 0 0 1 0 0 0 1 5 0 0'/></object><item objectid='2'/></model>";

  private static TestWorker worker;

  @BeforeAll
  static void start(@TempDir Path folder) {
    worker = new TestWorker(folder);
  }

  static Stream<byte[]> stl() {
    return Stream.of(utf8(SampleFiles.stl("a")), written(FileFormat.STL));
  }

  @MethodSource
  @FuzzTest
  void stl(byte[] file) {
    read(worker.readJob("a.stl", file));
  }

  static Stream<byte[]> obj() {
    return Stream.of(
        utf8(
            "mtllib a.mtl\no a\ng b\nusemtl c\n"
                + SampleFiles.OBJ
                + "g d\nv 1 1 1 .5 .5 .5\nf -1/1/1 1 2 \\\n3 4\n"));
  }

  @MethodSource
  @FuzzTest
  void obj(byte[] file) {
    read(worker.readJob("a.obj", file));
  }

  static Stream<byte[]> mtl() {
    return Stream.of(utf8("newmtl c\nKd 0.5 0 1\nd 0.5\nTr 0.1\nmap_Kd a.png\n"));
  }

  @MethodSource
  @FuzzTest
  void mtl(byte[] library) {
    StoredFile obj = worker.readJob("a.obj", utf8("usemtl c\n" + SampleFiles.OBJ)).input().file();
    var input = new InputFile(obj, List.of(worker.readJob("mtl.obj", library).input().file()));
    assertThat(worker.run(new ReadParts(input, FileFormat.OBJ, null)).parts()).hasSize(1);
  }

  static Stream<byte[]> ply() {
    return Stream.of(utf8(SampleFiles.ply()), written(FileFormat.PLY));
  }

  @MethodSource
  @FuzzTest
  void ply(byte[] file) {
    read(worker.readJob("a.ply", file));
  }

  static Stream<byte[]> gltf() {
    String whole = SampleFiles.gltf(NODES);
    return Stream.of(
        utf8(whole),
        written(FileFormat.GLB),
        utf8(whole.replace("\"bufferView\": 0, \"byteOffset\": 152,", "")),
        utf8(whole.replace("\"bufferView\": 0, \"byteOffset\": 144,", "")),
        utf8(whole.replace("\"count\": 2,", "\"count\": 0,")),
        utf8(whole.replace("[1, 2, -1]", "[1e15, 1e-300, 0]")),
        utf8(whole.replace("\"metallicFactor\": 0", "\"metallicFactor\": \"NaN\"")));
  }

  @MethodSource
  @FuzzTest
  void gltf(byte[] file) {
    read(worker.readJob("a.glb", file));
  }

  static Stream<byte[]> threeMf() {
    String magnified =
        IntStream.range(3, 30)
            .mapToObj(
                id ->
                    "<object id='%d'><component objectid='%d' transform='1e15 0 0 0 1e15 0 0 0 1e15 0 0 0'/></object>"
                        .formatted(id, id - 1))
            .collect(Collectors.joining("", "", "<item objectid='29'/>"));
    return Stream.of(
        utf8(MODEL),
        written(FileFormat.THREE_MF),
        utf8(MODEL.replace("<item objectid='2'/>", magnified)));
  }

  /** Damage to an archive seldom gets past its checksums, so a bare model is packed first. */
  @MethodSource
  @FuzzTest
  void threeMf(byte[] content) {
    String text = new String(content, UTF_8);
    read(worker.readJob("a.3mf", text.startsWith("<") ? SampleFiles.threeMf(text) : content));
  }

  private static byte[] written(FileFormat format) {
    String colored = SampleFiles.OBJ.replaceAll("(?m)^v .*", "$0 1 0 0");
    return worker.write(format, worker.run(worker.readJob("a.obj", utf8(colored))).parts());
  }

  private static void read(ReadParts job) {
    try {
      ReadParts.Result file = worker.run(job);
      assertThat(file.parts()).isNotEmpty();
      // JSON has no such numbers, so Jackson would write them as text.
      assertThat(
              Json.text(
                  file.parts().stream()
                      .map(part -> List.of(part.geometry(), part.appearance()))
                      .toList()))
          .doesNotContain("NaN", "Infinity");
    } catch (Refusal refusal) {
      assertThat(refusal.failure().code())
          .as(refusal.getMessage())
          .isIn(ErrorCode.UNREADABLE_FILE, ErrorCode.TOO_LARGE);
    }
  }
}
