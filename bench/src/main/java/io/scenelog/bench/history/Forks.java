package io.scenelog.bench.history;

import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.bench.Timing;
import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** What a branch of 10,000 bodies costs, in time and in storage. */
public final class Forks implements Benchmark {
  private static final int ROUNDS = 5;
  private static final String SCRIPT =
      """
      const cubes = Array.from({length: 100}, (_, i) => box(1 + i / 100, 1, params.height));
      for (let i = 0; i < 10000; i++)
        scene.add(cubes[i % 100].translate([3 * i, 0, 0]), {id: 'b' + i});
      """;

  @Override
  public String name() {
    return "forks";
  }

  @Override
  public List<Row> run() throws Exception {
    try (var server = ServerProcess.start()) {
      var round = new AtomicInteger();
      var stored = new AtomicLong();
      List<Figure> times =
          Timing.medians(
              ROUNDS,
              () ->
                  server.call(
                      "main" + round.incrementAndGet(),
                      "execute_script",
                      Map.of("code", SCRIPT, "params", Map.of("height", round.get()))),
              () -> stored.addAndGet(-blobs(server)),
              () -> server.call("main" + round, "fork_scene", Map.of("newScene", "branch" + round)),
              () -> stored.addAndGet(blobs(server)));
      return List.of(
          new Row(
              "A fork of 10,000 bodies",
              times.get(2),
              "the script that made them",
              times.get(0),
              Target.atMost(1)),
          new Row(
              "What that fork stores",
              new Figure(stored.doubleValue() / ROUNDS, "blobs"),
              "its own record, and no geometry",
              new Figure(1, "blobs"),
              Target.atMost(1)));
    }
  }

  private static long blobs(ServerProcess server) throws IOException {
    try (Stream<Path> files = Files.list(server.data().resolve("blobs"))) {
      return files.count();
    }
  }
}
