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
import java.util.List;
import java.util.Map;

/** An assembly of drilled and filleted plates, all different, in and out over HTTP. */
public final class AssemblyFiles implements Benchmark {
  private static final int PARTS = 40;
  private static final int WARM_UPS = 2;
  private static final int ROUNDS = 5;
  private static final double TOLERANCE = 0.1;

  private static final String PLATES =
      """
      for (let i = 0; i < params.parts; i++) {
        let plate = box(100 + i + params.round / 10, 60, 8).fillet(5, "|Z");
        for (let h = 0; h < 24; h++)
          plate = plate.cut(cylinder(2 + h % 3, 8).translate([12 + 11 * (h % 8), 15 + 15 * (h >> 3), 0]));
        scene.add(plate.translate([0, 0, 10 * i]), {id: "p" + i, color: [0.8, 0.4, 0.1], group: "stack"});
      }
      """;

  @Override
  public String name() {
    return "assembly-files";
  }

  @Override
  public List<Row> run() throws Exception {
    try (var server = ServerProcess.start();
        var peer = new Peer("formats")) {
      var trial = new Trial(server, peer);
      Timing.Work[] works = {
        trial::prepare,
        trial::importOurs,
        trial::importTheirs,
        () -> trial.export("stl"),
        () -> peer.call("tessellate", trial.file(), TOLERANCE),
        () -> trial.export("step"),
        () -> trial.exportTheirs("step"),
        () -> trial.export("glb"),
        () -> trial.exportTheirs("glb")
      };
      Timing.medians(WARM_UPS, works);
      List<Figure> times = Timing.medians(ROUNDS, works);
      return List.of(
          row("Import and check a STEP assembly of 40 parts", times, 1, 0.67),
          row("Tessellate it (ours into an STL file)", times, 3, 0.5),
          row("Export it as STEP", times, 5, 0.5),
          row("Export it as GLB", times, 7, 0.5));
    }
  }

  private static Row row(String work, List<Figure> times, int ours, double ratio) {
    return new Row(work, times.get(ours), "CadQuery", times.get(ours + 1), Target.atMost(ratio));
  }

  /** Results are cached by content, so each round has an assembly of its own. */
  private static final class Trial {
    private final ServerProcess server;
    private final Peer peer;
    private int round;

    Trial(ServerProcess server, Peer peer) {
      this.server = server;
      this.peer = peer;
    }

    String file() {
      return server.workspace().resolve("stack" + round + ".step").toString();
    }

    void prepare() {
      round++;
      server.call(
          "source",
          "execute_script",
          Map.of("code", PLATES, "params", Map.of("parts", PARTS, "round", round)));
      server.call("source", "export_scene", Map.of("outputPath", file()));
    }

    void importOurs() {
      JsonNode result = server.call("s" + round, "import_file", Map.of("inputPath", file()));
      requireAll(result.path("warnings").isEmpty() ? result.path("count").asInt() : 0);
    }

    void importTheirs() throws IOException {
      requireAll(peer.call("import_step", file()).asInt());
    }

    /** The tolerances differ a little, or one export would find the other's triangles. */
    void export(String format) {
      server.call(
          "s" + round,
          "export_scene",
          Map.of(
              "format", format, "tolerance", format.equals("stl") ? TOLERANCE : 0.99 * TOLERANCE));
    }

    void exportTheirs(String format) throws IOException {
      peer.call(
          "export", file(), server.workspace().resolve("theirs." + format).toString(), TOLERANCE);
    }

    private static void requireAll(int validSolids) {
      if (validSolids != PARTS) {
        throw new IllegalStateException("Only " + validSolids + " solids came in valid");
      }
    }
  }
}
