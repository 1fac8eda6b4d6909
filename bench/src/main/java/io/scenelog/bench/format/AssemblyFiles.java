package io.scenelog.bench.format;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Peer;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.bench.Timing;
import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * STEP assemblies in and out over HTTP: drilled plates that CadQuery wrote, or the file that {@code
 * SCENELOG_BENCH_STEP} names. Results are cached by content, so no server sees a part twice.
 */
public final class AssemblyFiles implements Benchmark {
  private static final int FEW = 10;
  private static final int MANY = 100;
  private static final int WARM_UPS = 2;
  private static final int ROUNDS = 3;
  private static final double TOLERANCE = 0.1;

  private int files;

  @Override
  public String name() {
    return "assembly-files";
  }

  @Override
  public List<Row> run() throws Exception {
    String real = System.getenv("SCENELOG_BENCH_STEP");
    try (var peer = new Peer("formats")) {
      return real == null ? ofPlates(peer) : ofFile(peer, Path.of(real));
    }
  }

  private List<Row> ofPlates(Peer peer) throws Exception {
    var rows = new ArrayList<Row>();
    try (var server = ServerProcess.start()) {
      warmUp(server, peer);
      for (int parts : List.of(FEW, MANY)) {
        var rounds = new ArrayList<List<Row>>();
        while (rounds.size() < ROUNDS) {
          rounds.add(new Trial(server, peer, plates(server, peer, parts)).rows(parts + " parts"));
        }
        rows.addAll(medians(rounds));
      }
    }
    return rows;
  }

  private List<Row> ofFile(Peer peer, Path file) throws Exception {
    var rounds = new ArrayList<List<Row>>();
    while (rounds.size() < ROUNDS) {
      try (var server = ServerProcess.start()) {
        warmUp(server, peer);
        Path copy = Files.copy(file, server.workspace().resolve("real.step"));
        rounds.add(new Trial(server, peer, copy).rows(file.getFileName().toString()));
      }
    }
    return medians(rounds);
  }

  private void warmUp(ServerProcess server, Peer peer) throws Exception {
    for (int round = 0; round < WARM_UPS; round++) {
      new Trial(server, peer, plates(server, peer, FEW)).rows("");
    }
  }

  private Path plates(ServerProcess server, Peer peer, int parts) throws IOException {
    Path file = server.workspace().resolve("plates" + ++files + ".step");
    peer.call("write_plates", file.toString(), parts, files / 100.0);
    return file;
  }

  private static List<Row> medians(List<List<Row>> rounds) {
    return IntStream.range(0, rounds.getFirst().size())
        .mapToObj(at -> median(rounds.stream().map(round -> round.get(at)).toList()))
        .toList();
  }

  private static Row median(List<Row> repeats) {
    Row first = repeats.getFirst();
    return new Row(
        first.work(),
        middle(repeats.stream().map(Row::ours).toList()),
        first.beside(),
        middle(repeats.stream().map(Row::theirs).toList()),
        first.target());
  }

  private static Figure middle(List<Figure> figures) {
    return figures.stream()
        .sorted(Comparator.comparingDouble(Figure::value))
        .toList()
        .get(figures.size() / 2);
  }

  /** Each piece of work once, on a file that the server has not seen. */
  private record Trial(ServerProcess server, Peer peer, Path file) {
    List<Row> rows(String title) throws Exception {
      var answers = new ArrayList<JsonNode>();
      Row first =
          row(
              "Import and check " + title,
              () -> answers.add(load(scene())),
              () -> answers.add(peer.call("import_step", file.toString())),
              1.5);
      requireSame(answers.getFirst(), answers.getLast());
      return List.of(
          first,
          new Row(
              "The same file again, from the cache: " + title,
              once(() -> load(scene() + "-again")),
              first.beside(),
              first.theirs(),
              Target.atMost(0.1)),
          row(
              "Tessellate (ours into an STL file) " + title,
              () -> export("stl"),
              () -> peer.call("tessellate", TOLERANCE),
              2),
          row("Export as STEP " + title, () -> export("step"), () -> exportTheirs("step"), 2),
          row("Export as GLB " + title, () -> export("glb"), () -> exportTheirs("glb"), 2));
    }

    private String scene() {
      return file.getFileName().toString().replace('.', '-');
    }

    private JsonNode load(String scene) {
      return server.call(scene, "import_file", Map.of("inputPath", file.toString()));
    }

    /** The tolerances differ a little, or one export would find the other's triangles. */
    private void export(String format) {
      double tolerance = format.equals("stl") ? TOLERANCE : 0.99 * TOLERANCE;
      server.call(scene(), "export_scene", Map.of("format", format, "tolerance", tolerance));
    }

    private void exportTheirs(String format) throws IOException {
      peer.call("export", server.workspace().resolve("theirs." + format).toString(), TOLERANCE);
    }

    private void requireSame(JsonNode ours, JsonNode theirs) {
      int solids =
          server.call(scene(), "compute_metrics", Map.of()).at("/topologyCounts/solid").asInt();
      boolean valid = !ours.path("warnings").toString().contains("faulty");
      if (solids != theirs.path(0).asInt() || (theirs.path(1).asBoolean() && !valid)) {
        throw new IllegalStateException(
            "We read %d solids, with %s, and CadQuery %s"
                .formatted(solids, ours.path("warnings"), theirs));
      }
    }

    private static Row row(String work, Timing.Work ours, Timing.Work theirs, double timesFaster)
        throws Exception {
      double most = Math.round(100 / timesFaster) / 100.0;
      return new Row(work, once(ours), "CadQuery", once(theirs), Target.atMost(most));
    }

    private static Figure once(Timing.Work work) throws Exception {
      return Timing.medians(1, work).getFirst();
    }
  }
}
