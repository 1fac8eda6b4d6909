package io.scenelog.bench.inspection;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Peer;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.bench.Timing;
import io.scenelog.testkit.ServerProcess;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** A bolted frame of 69 bodies, previewed and checked over HTTP. No answer comes from a cache. */
public final class Inspection implements Benchmark {
  private static final int WIDTH = 1024;
  private static final int HEIGHT = 768;
  private static final int PREVIEWS = 30;

  /** One warms up, and the others are timed. */
  private static final int FRAMES = 4;

  private static final double CLEARANCE = 1;

  /** How far the two total overlaps may differ, relative to ours. */
  private static final double SAME_VOLUME = 1e-4;

  /** Every part's shape depends on {@code grown}, so no frame shares a pair with another. */
  private static final String FRAME =
      """
      const t = 6 + params.grown, rise = 30 + params.grown;
      const spots = Array.from({length: 12}, (_, i) => [50 * Math.cos(i * Math.PI / 6), 50 * Math.sin(i * Math.PI / 6), 0]);
      let plate = box(130, 130, t).translate([-65, -65, 0]).fillet(12, "|Z").cut(cylinder(10.2, t));
      for (const at of spots) plate = plate.cut(cylinder(3.2, t).translate(at));
      const up = (shape, z) => shape.translate([0, 0, z]);
      const hexagon = (r, h) => polygon([0, 1, 2, 3, 4, 5].map(i => [r * Math.cos(i * Math.PI / 3), r * Math.sin(i * Math.PI / 3)])).extrude(h);
      const top = 2 * t + rise;
      const parts = {
        spacer: up(cylinder(6, rise).cut(cylinder(3.3, rise)), t),
        bolt: up(cylinder(3, top + 9), -8).union(up(cylinder(5, 5).fillet(1, ">Z").cut(up(hexagon(2.8, 3), 2)), top + 1)),
        washer: up(cylinder(6.5 + params.grown, 1).cut(cylinder(3.15, 1)), top),
        under: up(cylinder(6.5 + params.grown, 1).cut(cylinder(3.15, 1)), -1),
        nut: up(hexagon(5.5 + params.grown, 5).cut(cylinder(2.6, 5)), -6)};
      spots.forEach((at, i) => Object.entries(parts).forEach(([id, part]) => scene.add(part.translate(at), {id: id + i})));
      scene.add(plate, {id: "base", color: [0.3, 0.5, 0.8]});
      scene.add(up(plate, t + rise), {id: "lid", color: [0.3, 0.5, 0.8]});
      scene.add(up(cylinder(10, top + 50), -10), {id: "shaft"});
      for (let i = 0; i < 6; i++) {
        let wheel = cylinder(34 - 3 * i + params.grown, 5).cut(cylinder(10, 5));
        for (let k = 0; k < 18; k++) wheel = wheel.cut(cylinder(2, 5).translate([34 - 3 * i, 0, 0]).rotate([0, 0, 1], 20 * k + 7));
        scene.add(up(wheel, top + 0.5 + 5.5 * i), {id: "wheel" + i, color: [0.9, 0.6, 0.2]});
      }
      """;

  @Override
  public String name() {
    return "inspection";
  }

  @Override
  public List<Row> run() throws Exception {
    try (var server = ServerProcess.start();
        var peer = new Peer("inspection")) {
      for (int frame = 0; frame < FRAMES; frame++) {
        server.call(
            scene(frame),
            "execute_script",
            Map.of("code", FRAME, "params", Map.of("grown", frame / 8.0)));
        peer.call(
            "load",
            server.call(scene(frame), "export_scene", Map.of()).path("outputPath").asText());
      }
      return List.of(previews(server, peer), clearances(server, peer));
    }
  }

  private static Row previews(ServerProcess server, Peer peer) throws Exception {
    peer.call("stage", WIDTH, HEIGHT);
    var height = new AtomicInteger(HEIGHT - PREVIEWS);
    Timing.Work ours =
        () ->
            server.call(
                scene(0),
                "render_preview",
                Map.of("width", WIDTH, "height", height.getAndIncrement()));
    Timing.Work theirs =
        () -> peer.call("preview", server.workspace().resolve("vtk.png").toString());
    Timing.medians(PREVIEWS, ours, theirs);
    List<Figure> times = Timing.medians(PREVIEWS, ours, theirs);
    return new Row(
        "Preview of 69 bodies, to a PNG file",
        times.getFirst(),
        "off-screen VTK",
        times.getLast(),
        Target.atMost(0.5));
  }

  private static Row clearances(ServerProcess server, Peer peer) throws Exception {
    var ourAnswers = new ArrayList<JsonNode>();
    var theirAnswers = new ArrayList<JsonNode>();
    Timing.Work ours =
        () ->
            ourAnswers.add(
                server.call(
                    scene(ourAnswers.size()),
                    "analyze_clearance",
                    Map.of("minClearance", CLEARANCE, "limit", 1000)));
    Timing.Work theirs =
        () -> theirAnswers.add(peer.call("clearance", theirAnswers.size(), CLEARANCE - 1e-6));
    Timing.medians(1, ours, theirs);
    List<Figure> times = Timing.medians(FRAMES - 1, ours, theirs);
    for (int frame = 0; frame < FRAMES; frame++) {
      requireSame(ourAnswers.get(frame), theirAnswers.get(frame));
    }
    return new Row(
        "Clearance of 69 bodies, most of them repeats",
        times.getFirst(),
        "CadQuery",
        times.getLast(),
        Target.atMost(0.5));
  }

  private static void requireSame(JsonNode ours, JsonNode theirs) {
    double overlap =
        ours.path("pairs")
            .valueStream()
            .mapToDouble(pair -> pair.path("overlapVolume").asDouble())
            .sum();
    if (ours.path("totalPairs").asInt() != theirs.path(0).asInt()
        || Math.abs(overlap - theirs.path(1).asDouble()) > SAME_VOLUME * overlap) {
      throw new IllegalStateException(
          "We found %s pairs and %s mm³, and CadQuery %s"
              .formatted(ours.path("totalPairs"), overlap, theirs));
    }
  }

  private static String scene(int frame) {
    return "frame" + frame;
  }
}
