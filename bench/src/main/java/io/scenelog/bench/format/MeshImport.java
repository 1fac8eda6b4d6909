package io.scenelog.bench.format;

import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Memory;
import io.scenelog.bench.Peer;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.bench.Timing;
import io.scenelog.testkit.ServerProcess;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** A binary STL file of 2 million triangles, over HTTP and into the journal. */
public final class MeshImport implements Benchmark {
  private static final int STEPS = 1_000;
  private static final int TRIANGLES = 2 * STEPS * STEPS;
  private static final int ROUNDS = 3;
  private static final Figure MEMORY_LIMIT = new Figure(1_000, "MB");

  @Override
  public String name() {
    return "mesh-import";
  }

  @Override
  public List<Row> run() throws Exception {
    try (var server = ServerProcess.start();
        var peer = new Peer("formats")) {
      Path file = server.workspace().resolve("ring.stl");
      var round = new AtomicInteger();
      // Results are cached by content, so each round has a file of its own.
      Timing.Work prepare = () -> Files.write(file, ring(50 + round.incrementAndGet()));
      Timing.Work ours =
          () -> server.call("s" + round, "import_file", Map.of("inputPath", "ring.stl"));
      Timing.Work settle = () -> awaitOutputFile(server, "s" + round);
      Timing.Work theirs = () -> peer.call("load_mesh", file.toString());
      Timing.medians(1, prepare, ours, settle, theirs);
      List<Figure> times = Timing.medians(ROUNDS, prepare, ours, settle, theirs);
      return List.of(
          new Row(
              "Import an STL of 2 million triangles",
              times.get(1),
              "trimesh",
              times.get(3),
              Target.atMost(0.5)),
          new Row(
              "The worker's peak memory for that",
              Memory.peakOfChildren(server),
              "the limit",
              MEMORY_LIMIT,
              Target.atMost(1)));
    }
  }

  /** The output folder follows after the reply, and would take a core from the peer. */
  private static void awaitOutputFile(ServerProcess server, String scene)
      throws InterruptedException {
    Path copy =
        Path.of(server.call(scene, "get_scene", Map.of()).path("outputDir").asText(), "ring.stl");
    for (int tries = 0; tries < 300 && !Files.exists(copy); tries++) {
      Thread.sleep(100);
    }
  }

  private static byte[] ring(double radius) {
    double[] cos =
        IntStream.rangeClosed(0, STEPS)
            .mapToDouble(i -> Math.cos(2 * Math.PI * (i % STEPS) / STEPS))
            .toArray();
    double[] sin =
        IntStream.rangeClosed(0, STEPS)
            .mapToDouble(i -> Math.sin(2 * Math.PI * (i % STEPS) / STEPS))
            .toArray();
    int[][] halves = {{0, 0, 1, 0, 1, 1}, {0, 0, 1, 1, 0, 1}};
    ByteBuffer out =
        ByteBuffer.allocate(84 + 50 * TRIANGLES)
            .order(ByteOrder.LITTLE_ENDIAN)
            .position(80)
            .putInt(TRIANGLES);
    for (int quad = 0; quad < STEPS * STEPS; quad++) {
      for (int[] corners : halves) {
        out.position(out.position() + 12);
        for (int corner = 0; corner < corners.length; corner += 2) {
          int around = quad / STEPS + corners[corner];
          int across = quad % STEPS + corners[corner + 1];
          double reach = radius + 10 * cos[across];
          out.putFloat((float) (reach * cos[around]))
              .putFloat((float) (reach * sin[around]))
              .putFloat((float) (10 * sin[across]));
        }
        out.putShort((short) 0);
      }
    }
    return out.array();
  }
}
