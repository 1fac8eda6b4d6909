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
    Figure allowed = Figure.millis(5 * timings.roundTrip() + FRAME_MILLIS);
    String allowance = "5 of its round trips and a frame";
    return List.of(
        new Row(
            "An edit reaches ten open pages",
            Figure.millis(timings.received()),
            allowance,
            allowed,
            Target.atMost(1)),
        new Row(
            "All ten have drawn it, with software WebGL",
            Figure.millis(timings.drawn()),
            allowance,
            allowed,
            Target.atMost(1)),
        new Row(
            "Open %s again, until it is drawn"
                .formatted(
                    model.map(file -> Path.of(file).getFileName().toString()).orElse("the demo")),
            Figure.millis(timings.opening()),
            "occt-import-js reading its STEP",
            Figure.millis(timings.peerReading()),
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
