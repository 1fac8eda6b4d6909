package io.scenelog.bench.action;

import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.bench.Timing;
import io.scenelog.bench.Timing.Work;
import io.scenelog.bench.call.Poster;
import io.scenelog.testkit.ServerProcess;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Actions on one named part of 10,000. Each follows an edit that changes a name. */
public final class Actions implements Benchmark {
  private static final int BODIES = 10_000;
  private static final int ROUNDS = 600;
  private static final String TOOLS = "/api/scenes/default/tools/";
  private static final String SCRIPT =
      """
      const cube = box(1, 1, 1);
      for (let i = 0; i < %d; i++)
        scene.add(cube.translate([i %% 100 * 2, Math.floor(i / 100) * 2, 0]),
          {id: 'b' + i, name: `Bracket ${i} v2`, group: 'rack ' + i %% 100});
      """
          .formatted(BODIES);
  private static final List<String> TIMED =
      List.of("visibility.hide", "visibility.isolate", "camera.focus");

  private final Random random = new Random(1);

  @Override
  public String name() {
    return "actions";
  }

  @Override
  public List<Row> run() throws Exception {
    try (var server = ServerProcess.start();
        var poster = new Poster(server.address().getPort())) {
      server.call("default", "execute_script", Map.of("code", SCRIPT, "timeoutSeconds", 300));
      poster.post(TOOLS + "run_actions", "{\"actions\":[{\"action\":\"scene.explode\"}]}");
      Work edit =
          () ->
              poster.post(
                  TOOLS + "set_appearance",
                  "{\"bodyId\":\"b0\",\"name\":\"Lid " + random.nextInt() + "\"}");
      Work[] works =
          TIMED.stream()
              .flatMap(action -> Stream.of(edit, onAPart(poster, action)))
              .toArray(Work[]::new);
      Timing.medians(2 * ROUNDS, works);
      List<Figure> times = Timing.medians(ROUNDS, works);
      return IntStream.range(0, TIMED.size())
          .mapToObj(
              i ->
                  new Row(
                      TIMED.get(i) + " by name, among 10,000 exploded bodies",
                      times.get(2 * i + 1),
                      "set_appearance",
                      times.get(2 * i),
                      Target.atMost(1.5)))
          .toList();
    }
  }

  private Work onAPart(Poster poster, String action) {
    return () ->
        poster.post(
            TOOLS + "run_actions",
            "{\"actions\":[{\"action\":\""
                + action
                + "\",\"targets\":[\"the bracket "
                + random.nextInt(1, BODIES)
                + "\"]}]}");
  }
}
