package io.scenelog.geometry.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.graph.FindRegions;
import io.scenelog.contracts.graph.FitRegions;
import io.scenelog.contracts.graph.FittedRegions;
import io.scenelog.contracts.graph.Subject;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.geometry.TestWorker;
import io.scenelog.geometry.mesh.MeshBytes;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.pool.Frame;
import io.scenelog.journal.blob.Blobs;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Scenelog's own binary formats, which may come back in an archive or a session's file. */
class OwnFormatsFuzzTest {
  private static TestWorker worker;
  private static Geometry tetrahedron;

  @BeforeAll
  static void start(@TempDir Path folder) {
    worker = new TestWorker(folder);
    byte[] obj =
        "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 3\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3\n".getBytes(UTF_8);
    tetrahedron = worker.run(worker.readJob("a.obj", obj)).parts().getFirst().geometry();
  }

  static Stream<byte[]> mesh() {
    return Stream.of(worker.bench().blobs().read(tetrahedron.shape().blob()));
  }

  @MethodSource
  @FuzzTest
  void mesh(byte[] blob) {
    try {
      TriangleMesh mesh = MeshBytes.read(blob);
      assertThat(
              Arrays.stream(mesh.triangles())
                  .allMatch(vertex -> vertex >= 0 && vertex < mesh.vertexCount()))
          .isTrue();
    } catch (Refusal refusal) {
      assertThat(refusal).hasMessageContaining("stored mesh");
    }
  }

  static Stream<byte[]> frame() throws IOException {
    return Stream.of(
        bytes(Frame.of(new Failure(ErrorCode.BUSY, "Busy."))),
        new byte[8],
        "\0\5READY\0\0\177\177\177\177".getBytes(UTF_8));
  }

  /** The pool takes an {@link IOException} for the end of a child. */
  @MethodSource
  @FuzzTest
  void frame(byte[] sent) throws IOException {
    Frame frame;
    try {
      frame = Frame.read(new DataInputStream(new ByteArrayInputStream(sent)));
    } catch (IOException ended) {
      return;
    }
    assertThat(Frame.read(new DataInputStream(new ByteArrayInputStream(bytes(frame)))).json())
        .isEqualTo(frame.json());
  }

  static Stream<byte[]> regions() throws IOException {
    BlobHash found = worker.run(new FindRegions(tetrahedron.shape(), null)).regions();
    try (var content =
        new InflaterInputStream(Files.newInputStream(worker.bench().blobs().file(found)))) {
      byte[] whole = content.readAllBytes();
      byte[] withAnEmptyRegion = whole.clone();
      Arrays.fill(withAnEmptyRegion, whole.length - 2 * Integer.BYTES, whole.length, (byte) 0);
      return Stream.of(whole, withAnEmptyRegion);
    }
  }

  @MethodSource
  @FuzzTest
  void regions(byte[] inflated) throws IOException {
    try (var content = new DeflaterInputStream(new ByteArrayInputStream(inflated))) {
      var session =
          new FittedRegions(
              Subject.of(new BodyId("a"), tetrahedron),
              worker.bench().blobs().put(content, Blobs.Keep.CACHED));
      assertThat(
              worker
                  .run(
                      new FitRegions(
                          session, session.regions(), Map.of(), List.of(0), List.of(), null))
                  .fits())
          .isNotEmpty();
    } catch (Refusal refusal) {
      assertThat(refusal.failure().code())
          .as(refusal.getMessage())
          .isEqualTo(ErrorCode.UNREADABLE_FILE);
    }
  }

  private static byte[] bytes(Frame frame) throws IOException {
    var bytes = new ByteArrayOutputStream();
    frame.write(new DataOutputStream(bytes));
    return bytes.toByteArray();
  }
}
