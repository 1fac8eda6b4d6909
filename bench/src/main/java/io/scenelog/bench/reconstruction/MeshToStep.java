package io.scenelog.bench.reconstruction;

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
import java.util.List;
import java.util.Map;

/** A bracket's STL file to a STEP file, over HTTP. Each round has a part of its own size. */
public final class MeshToStep implements Benchmark {
  private static final int WARM_UPS = 2;
  private static final int ROUNDS = 3;

  /** How far our solid's volume may be from the part's, relative to that. */
  private static final double SAME_VOLUME = 1e-3;

  private static final String BRACKET =
      """
      const length = 80 + params.grown;
      let part = box(length, 50, 8).fillet(6, "|Z").chamfer(1, ">Z")
          .union(cylinder(12, 24).fillet(2, ">Z").translate([length / 2, 25, 0]))
          .cut(cylinder(7, 24).translate([length / 2, 25, 0]));
      for (const x of [10, length - 10]) for (const y of [10, 25, 40])
        part = part.cut(cylinder(2.2, 8).translate([x, y, 0]), cone(2.2, 4.2, 2).translate([x, y, 6]));
      scene.add(part.rotate([1, 2, 3], 40), {id: "bracket"});
      """;

  @Override
  public String name() {
    return "mesh-to-step";
  }

  @Override
  public List<Row> run() throws Exception {
    try (var server = ServerProcess.start();
        var peer = new Peer("sewing")) {
      var round = new Round(server, peer);
      Timing.medians(WARM_UPS, round::prepare, round::reconstruct);
      List<Figure> times = Timing.medians(ROUNDS, round::prepare, round::reconstruct, round::sew);
      round.requireTruePart();
      return List.of(
          new Row(
              "An STL of a bracket to STEP",
              times.get(1),
              "sewing and merging with OCCT",
              times.get(2),
              Target.atMost(0.5)));
    }
  }

  /** The latest part, and the files that were made from it. */
  private static final class Round {
    private final ServerProcess server;
    private final Peer peer;
    private int number;
    private String mesh = "";
    private String step = "";

    Round(ServerProcess server, Peer peer) {
      this.server = server;
      this.peer = peer;
    }

    void prepare() throws IOException {
      number++;
      server.call(
          "part" + number,
          "execute_script",
          Map.of("code", BRACKET, "params", Map.of("grown", number)));
      mesh = "bracket" + number + ".stl";
      Files.copy(
          Path.of(export("part" + number, Map.of("format", "stl"))),
          server.workspace().resolve(mesh));
    }

    void reconstruct() {
      String scene = "mesh" + number;
      String body =
          server
              .call(scene, "import_file", Map.of("inputPath", mesh))
              .at("/added/0/bodyId")
              .asText();
      server.call(scene, "reconstruct_get_graph", Map.of("bodyId", body));
      server.call(scene, "reconstruct_run_pass", Map.of("sessionId", body));
      server.call(
          scene, "reconstruct_build_solid", Map.of("sessionId", body, "outputBodyId", "solid"));
      step = export(scene, Map.of("format", "step", "bodyIds", List.of("solid")));
    }

    void sew() throws IOException {
      peer.call(
          "sew",
          server.workspace().resolve(mesh).toString(),
          server.workspace().resolve("sewn.step").toString());
    }

    void requireTruePart() throws IOException {
      JsonNode part = peer.call("measure", export("part" + number, Map.of("format", "step")));
      JsonNode ours = peer.call("measure", step);
      if (!ours.path(0).equals(part.path(0))
          || Math.abs(ours.path(1).asDouble() / part.path(1).asDouble() - 1) > SAME_VOLUME) {
        throw new IllegalStateException(
            "The part's faces and volume are %s, and ours %s".formatted(part, ours));
      }
    }

    private String export(String scene, Map<String, Object> arguments) {
      return server.call(scene, "export_scene", arguments).path("outputPath").asText();
    }
  }
}
