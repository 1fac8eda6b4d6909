package io.scenelog.bench.tool;

import io.scenelog.bench.Figure;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Times one case. Its inputs, its ways in and its limit take turns, so that noise hits all alike.
 */
record Sampling(Client client, Case timed) {
  static final int USUAL = 1;
  static final int LARGE = 10;

  private static final Duration WARM_UP = Duration.ofMillis(500);

  /** With the preparations. */
  private static final Duration MEASURED = Duration.ofMillis(800);

  private static final int LEAST_ROUNDS = 3;
  private static final int MOST_ROUNDS = 200;

  /** A fork leaves a folder to be written, which goes on long after its reply. */
  private static final int MOST_BULK_ROUNDS = 7;

  /**
   * Medians.
   *
   * @param again of the same call a second time, which caches may answer; only of a job
   */
  record Times(Figure http, Figure mcp, Figure command, Optional<Figure> again) {}

  record Result(Times usual, Times large, Figure limit) {}

  /** Something to time that leaves out its own preparation. */
  interface Stopwatch {
    long nanos() throws Exception;
  }

  private interface Way {
    String call(Request request) throws IOException;
  }

  Result run(Stopwatch limit) throws Exception {
    var _ = medians(1, WARM_UP, List.of(this::once));
    var usualAgain = new ArrayList<Long>();
    var largeAgain = new ArrayList<Long>();
    List<Figure> times =
        medians(
            LEAST_ROUNDS,
            MEASURED,
            List.of(
                () -> fresh(USUAL, client::http, usualAgain),
                () -> fresh(USUAL, client::mcp, usualAgain),
                () -> fresh(LARGE, client::http, largeAgain),
                () -> fresh(LARGE, client::mcp, largeAgain),
                limit));
    return new Result(
        withCommand(USUAL, times.get(0), times.get(1), usualAgain),
        withCommand(LARGE, times.get(2), times.get(3), largeAgain),
        times.get(4));
  }

  long once() throws IOException {
    return fresh(USUAL, client::http, null);
  }

  /** Starting a JVM takes so long that the command line is timed just once. */
  private Times withCommand(int scale, Figure http, Figure mcp, List<Long> repeats)
      throws IOException {
    return new Times(
        http,
        mcp,
        Figure.millis((double) fresh(scale, client::command, null)),
        repeats.isEmpty() ? Optional.empty() : Optional.of(median(repeats)));
  }

  private long fresh(int scale, Way way, @Nullable List<Long> repeats) throws IOException {
    var trial = new Trial(client, scale);
    Map<String, Object> arguments = timed.arguments().apply(trial);
    Request request = trial.request(timed.tool(), arguments);
    long nanos = nanos(way, request);
    trial.tidy();
    if (repeats != null && timed.kind() == Case.Kind.JOB) {
      repeats.add(nanos(way, request));
    }
    return nanos;
  }

  private List<Figure> medians(int leastRounds, Duration budget, List<Stopwatch> watches)
      throws Exception {
    int mostRounds = timed.kind() == Case.Kind.BULK ? MOST_BULK_ROUNDS : MOST_ROUNDS;
    List<ArrayList<Long>> samples = watches.stream().map(_ -> new ArrayList<Long>()).toList();
    long end = System.nanoTime() + budget.toNanos();
    for (int round = 0;
        round < leastRounds || (round < mostRounds && System.nanoTime() - end < 0);
        round++) {
      for (int i = 0; i < watches.size(); i++) {
        samples.get(i).add(watches.get(i).nanos());
      }
    }
    return samples.stream().map(Sampling::median).toList();
  }

  private static long nanos(Way way, Request request) throws IOException {
    long began = System.nanoTime();
    var _ = way.call(request);
    return System.nanoTime() - began;
  }

  private static Figure median(List<Long> nanos) {
    return Figure.millis((double) nanos.stream().sorted().toList().get(nanos.size() / 2));
  }
}
