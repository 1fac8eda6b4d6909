package io.scenelog.bench.launch;

import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Peer;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.bench.Timing;
import io.scenelog.testkit.ServerProcess;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Launch to first answer, idle memory, and one command against a running server. */
public final class Launch implements Benchmark {
  private static final Figure LAUNCH_BUDGET = new Figure(5_000, "ms");
  private static final Figure MEMORY_BUDGET = new Figure(1_000, "MB");
  private static final String BUDGET = "the budget";
  private static final Duration SETTLING = Duration.ofSeconds(10);
  private static final int LAUNCHES = 3;

  /** The plate of parts.py. */
  private static final String PLATE =
      """
      let plate = box(80, 60, 8).fillet(5, "|Z");
      for (let i = 0; i < 4; i++) plate = plate.cut(cylinder(3, 8).translate([16 + 16 * i, 30, 0]));
      scene.add(plate, {id: "plate"});
      """;

  @Override
  public String name() {
    return "launch";
  }

  @Override
  public List<Row> run() throws Exception {
    Row solid = firstSolid();
    long began = System.nanoTime();
    try (var server = ServerProcess.start()) {
      server.call("default", "clear_scene", Map.of());
      Figure first = since(began);
      Figure afterKill =
          Timing.medians(
                  3,
                  () -> {
                    server.restart();
                    server.call("default", "clear_scene", Map.of());
                  })
              .getFirst();

      server.call(
          "default", "execute_script", Map.of("code", "scene.add(box(1, 1, 1), {id: 'a'})"));
      Thread.sleep(SETTLING);
      Figure idle = resident(server.handle());

      var call = server.launcher().command(List.of("call", "get_scene"));
      var oneLine =
          new ProcessBuilder(
              System.getProperty("java.home") + "/bin/java",
              "-cp",
              System.getProperty("scenelog.root") + "/bench/target/bench.jar",
              OneLine.class.getName());
      List<Figure> command = Timing.medians(21, () -> runToEnd(call), () -> runToEnd(oneLine));
      return List.of(
          new Row(
              "Launch to first answer, new data folder",
              first,
              BUDGET,
              LAUNCH_BUDGET,
              Target.atMost(1)),
          new Row("The same after kill -9", afterKill, BUDGET, LAUNCH_BUDGET, Target.atMost(1)),
          solid,
          new Row("Idle memory, with the workers", idle, BUDGET, MEMORY_BUDGET, Target.atMost(1)),
          new Row(
              "scenelog call",
              command.get(0),
              "a JVM that prints one line",
              command.get(1),
              Target.atMost(5)));
    }
  }

  /** Neither side is timed while it shuts down. */
  private static Row firstSolid() throws Exception {
    var ours = new ArrayList<Figure>();
    var theirs = new ArrayList<Figure>();
    for (int round = 0; round < LAUNCHES; round++) {
      long began = System.nanoTime();
      try (var server = ServerProcess.start()) {
        server.call("default", "execute_script", Map.of("code", PLATE));
        ours.add(since(began));
      }
      began = System.nanoTime();
      try (var peer = new Peer("parts")) {
        peer.call("build", "plate", 1, 1, "");
        theirs.add(since(began));
      }
    }
    return new Row(
        "Launch to the first solid",
        median(ours),
        "Python importing CadQuery and making it",
        median(theirs),
        Target.atMost(2));
  }

  private static Figure since(long began) {
    return Figure.millis((double) (System.nanoTime() - began));
  }

  private static Figure median(List<Figure> times) {
    return times.stream()
        .sorted(Comparator.comparingDouble(Figure::value))
        .toList()
        .get(times.size() / 2);
  }

  private static void runToEnd(ProcessBuilder command) throws IOException, InterruptedException {
    if (command.redirectOutput(Redirect.DISCARD).start().waitFor() != 0) {
      throw new IOException(command.command() + " failed");
    }
  }

  /** Pages that the processes share are counted once for each. */
  public static Figure resident(ProcessHandle server) throws IOException {
    String pids =
        Stream.concat(Stream.of(server), server.descendants())
            .map(process -> Long.toString(process.pid()))
            .collect(Collectors.joining(","));
    try (BufferedReader sizes =
        new ProcessBuilder("ps", "-o", "rss=", "-p", pids).start().inputReader()) {
      return new Figure(
          sizes.lines().mapToLong(kibibytes -> Long.parseLong(kibibytes.strip())).sum()
              * 1024
              / 1e6,
          "MB");
    }
  }
}
