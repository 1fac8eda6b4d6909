package io.scenelog.bench.viewer;

import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.contracts.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How soon an edit shows, and a model opens. A Node script drives Chromium and runs the peer. The
 * model is the demo as STEP, or the file that {@code SCENELOG_BENCH_STEP} names.
 */
public final class Viewing implements Benchmark {
  private static final double FRAME_MILLIS = 1000 / 60.0;

  /** Medians, in milliseconds. */
  private record Timings(
      double roundTrip, double received, double drawn, double opening, double peerReading) {}

  @Override
  public String name() {
    return "viewer";
  }

  @Override
  public List<Row> run() throws IOException, InterruptedException {
    Optional<String> model = Optional.ofNullable(System.getenv("SCENELOG_BENCH_STEP"));
    Timings timings = measure(model);
    Figure allowed = new Figure(5 * timings.roundTrip() + FRAME_MILLIS, "ms");
    String allowance = "5 of its round trips and a frame";
    return List.of(
        new Row(
            "An edit reaches ten open pages",
            new Figure(timings.received(), "ms"),
            allowance,
            allowed,
            Target.atMost(1)),
        new Row(
            "All ten have drawn it, with software WebGL",
            new Figure(timings.drawn(), "ms"),
            allowance,
            allowed,
            Target.atMost(1)),
        new Row(
            "Open %s again, until it is drawn"
                .formatted(
                    model.map(file -> Path.of(file).getFileName().toString()).orElse("the demo")),
            new Figure(timings.opening(), "ms"),
            "occt-import-js reading its STEP",
            new Figure(timings.peerReading(), "ms"),
            Target.atMost(0.2)));
  }

  private static Timings measure(Optional<String> model) throws IOException, InterruptedException {
    var command = new ArrayList<String>();
    command.add(System.getenv("SCENELOG_TOOLCHAIN") + "/bin/node");
    command.add(System.getProperty("scenelog.root") + "/viewer/bench/timings.ts");
    model.ifPresent(command::add);
    Process node =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    byte[] output = node.getInputStream().readAllBytes();
    if (node.waitFor() != 0) {
      throw new IOException("The viewer's timings could not be taken.");
    }
    return Json.read(output, Timings.class);
  }
}
