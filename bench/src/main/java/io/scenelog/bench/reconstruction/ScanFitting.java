package io.scenelog.bench.reconstruction;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Memory;
import io.scenelog.bench.Peer;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * The faces of a scan of 500,000 points. Ours is the whole call over HTTP, with the mesh's repair,
 * its normals and the journal. CGAL is given the normals, and only its search is timed.
 */
public final class ScanFitting implements Benchmark {
  private static final int ROUNDS = 3;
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
          row("Segment and fit a scan of 500,000 points", Outcome::millis, "ms", ours, theirs, Target.atMost(0.5)),
          row("Its faces that are found", Outcome::found, "%", ours, theirs, Target.atLeast(1)),
          row("The median face's distance from the truth", Outcome::error, "µm", ours, theirs, Target.atMost(1)),
          new Row("The worker's peak memory for that", Memory.peakOfChildren(server), "the limit", MEMORY_LIMIT, Target.atMost(1)));
    }
  }

  /** Results are cached by content, so each round has noise of its own. */
  private static Outcome ours(ServerProcess server, Peer peer, int round) throws IOException {
    String scene = "scan" + round;
    peer.call("scan", server.workspace().resolve("scan.ply").toString(), round);
    String body = server.call(scene, "import_file", Map.of("inputPath", "scan.ply")).at("/added/0/bodyId").asText();
    long began = System.nanoTime();
    JsonNode graph = server.call(scene, "reconstruct_get_graph", Map.of("bodyId", body, "limit", 10_000));
    double millis = (System.nanoTime() - began) / 1e6;
    return Outcome.of(millis, peer.call("score_graph", graph));
  }

  private static Row row(String work, ToDoubleFunction<Outcome> measure, String unit, List<Outcome> ours, List<Outcome> theirs, Target target) {
    Function<List<Outcome>, Figure> median = rounds -> new Figure(rounds.stream().mapToDouble(measure).sorted().toArray()[ROUNDS / 2], unit);
    return new Row(work, median.apply(ours), PEER, median.apply(theirs), target);
  }
}
