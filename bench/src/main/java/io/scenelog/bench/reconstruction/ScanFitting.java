package io.scenelog.bench.reconstruction;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Memory;
import io.scenelog.bench.Peer;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.bench.Timing;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.reconstruction.Fitting;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * The faces of a scan of 500,000 points. Only the search is timed, on both sides: ours starts from
 * a welded mesh and CGAL's from points with normals. Our faces and memory are a server's.
 */
public final class ScanFitting implements Benchmark {
  private static final int ROUNDS = 3;
  private static final int SEARCHES = 3;
  private static final Figure MEMORY_LIMIT = new Figure(2_000, "MB");
  private static final String PEER = "CGAL's Efficient RANSAC";

  /** How long one side took, how many of the true faces it found, and how far off they are. */
  private record Outcome(double millis, double found, double error) {
    static Outcome of(double millis, JsonNode score) {
      return new Outcome(millis, score.path(0).asDouble(), score.path(1).asDouble());
    }
  }

  @Override
  public String name() {
    return "scan-fitting";
  }

  @Override
  public List<Row> run() throws Exception {
    try (var server = ServerProcess.start();
        var peer = new Peer("scans")) {
      peer.call("compile_ransac");
      List<Outcome> ours = new ArrayList<>();
      List<Outcome> theirs = new ArrayList<>();
      ours(server, peer, 0);
      for (int round = 1; round <= ROUNDS; round++) {
        ours.add(ours(server, peer, round));
        JsonNode search = peer.call("ransac");
        theirs.add(Outcome.of(search.path(0).asDouble(), search.path(1)));
      }
      return List.of(
          row(
              "Segment and fit a scan of 500,000 points",
              Outcome::millis,
              "ms",
              ours,
              theirs,
              Target.atMost(0.5)),
          row("Its faces that are found", Outcome::found, "%", ours, theirs, Target.atLeast(1)),
          row(
              "The median face's distance from the truth",
              Outcome::error,
              "µm",
              ours,
              theirs,
              Target.atMost(1)),
          new Row(
              "The worker's peak memory for that",
              Memory.peakOfChildren(server),
              "the limit",
              MEMORY_LIMIT,
              Target.atMost(1)));
    }
  }

  /** Results are cached by content, so each round has noise of its own. */
  private static Outcome ours(ServerProcess server, Peer peer, int round) throws Exception {
    String scene = "scan" + round;
    peer.call("scan", server.workspace().resolve("scan.ply").toString(), round);
    String body =
        server
            .call(scene, "import_file", Map.of("inputPath", "scan.ply"))
            .at("/added/0/bodyId")
            .asText();
    server.call(scene, "reconstruct_get_graph", Map.of("bodyId", body));
    server.call(scene, "reconstruct_run_pass", Map.of("sessionId", body));
    JsonNode graph =
        server.call(scene, "reconstruct_get_graph", Map.of("sessionId", body, "limit", 10_000));
    JsonNode score = peer.call("score_graph", graph);
    CleanMesh mesh = CleanMesh.of(read(server.workspace()));
    Timing.Work search = () -> Fitting.segment(mesh, OptionalDouble.empty(), new Cancellation());
    return Outcome.of(Timing.medians(SEARCHES, search).getFirst().value(), score);
  }

  private static TriangleMesh read(Path folder) throws IOException {
    DoubleBuffer positions =
        ByteBuffer.wrap(Files.readAllBytes(folder.resolve("scan.ply.positions"))).asDoubleBuffer();
    IntBuffer triangles =
        ByteBuffer.wrap(Files.readAllBytes(folder.resolve("scan.ply.triangles"))).asIntBuffer();
    var mesh = new TriangleMesh(new double[positions.remaining()], new int[triangles.remaining()]);
    positions.get(mesh.positions());
    triangles.get(mesh.triangles());
    return mesh;
  }

  private static Row row(
      String work,
      ToDoubleFunction<Outcome> measure,
      String unit,
      List<Outcome> ours,
      List<Outcome> theirs,
      Target target) {
    Function<List<Outcome>, Figure> median =
        rounds ->
            new Figure(rounds.stream().mapToDouble(measure).sorted().toArray()[ROUNDS / 2], unit);
    return new Row(work, median.apply(ours), PEER, median.apply(theirs), target);
  }
}
