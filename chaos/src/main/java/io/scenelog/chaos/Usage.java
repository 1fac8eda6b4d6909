package io.scenelog.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.chaos.cluster.LocalCluster;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Measures what each role's processes use under a steady load, their children included. */
final class Usage {
  private static final int SAMPLES = 10;
  private static final Duration AT_REST = Duration.ofSeconds(10);
  private static final List<String> PARTS =
      Stream.concat(LocalCluster.ROLES.stream(), Stream.of("broker", "s3")).toList();

  private final LocalCluster cluster;
  private final PrintStream out;
  private final List<Sample> samples = new ArrayList<>();

  private record Sample(long nanos, long calls, Map<String, Duration> cpu) {
    double secondsSince(Sample earlier) {
      return (nanos - earlier.nanos) / 1e9;
    }

    double coresSince(Sample earlier, String part) {
      Duration used = Objects.requireNonNull(cpu.get(part)).minus(earlier.cpu.get(part));
      return used.toNanos() / (double) (nanos - earlier.nanos);
    }
  }

  Usage(LocalCluster cluster, PrintStream out) {
    this.cluster = cluster;
    this.out = out;
  }

  /** Prints the rate of calls and each role's memory now and then, for so long. */
  void watch(Duration time, LongSupplier calls) throws IOException, InterruptedException {
    out.println("| Seconds | Calls a second | " + String.join(", MB | ", PARTS) + ", MB |");
    out.println("|---".repeat(PARTS.size() + 2) + "|");
    samples.add(sample(calls.getAsLong()));
    while (samples.size() <= SAMPLES) {
      Thread.sleep(time.dividedBy(SAMPLES));
      Sample before = samples.getLast();
      Sample now = sample(calls.getAsLong());
      samples.add(now);
      out.printf(
          Locale.ROOT,
          "| %.0f | %.0f |",
          now.secondsSince(samples.getFirst()),
          (now.calls() - before.calls()) / now.secondsSince(before));
      for (String part : PARTS) {
        out.printf(Locale.ROOT, " %,d |", residentKilobytes(part) / 1024);
      }
      out.println();
    }
  }

  /**
   * Prints the cost of a call in the second half, when code was compiled. Call it once the load is
   * over, as it first measures what the processes use with nothing to do.
   */
  void printCosts() throws InterruptedException {
    Sample half = samples.get(SAMPLES / 2);
    Sample end = samples.getLast();
    double rate = (end.calls() - half.calls()) / end.secondsSince(half);
    Sample quiet = sample(0);
    Thread.sleep(AT_REST);
    Sample rested = sample(0);
    out.println();
    out.println(
        "| Role | Processes | Cores under load | Cores at rest | CPU a call beyond that, ms |");
    out.println("|---".repeat(5) + "|");
    for (String part : PARTS) {
      double loaded = end.coresSince(half, part);
      double resting = rested.coresSince(quiet, part);
      out.printf(
          Locale.ROOT,
          "| %s | %d | %.3f | %.3f | %.2f |%n",
          part,
          cluster.of(part).size(),
          loaded,
          resting,
          1e3 * (loaded - resting) / rate);
    }
    out.println();
  }

  private Sample sample(long calls) {
    return new Sample(
        System.nanoTime(),
        calls,
        PARTS.stream().collect(Collectors.toMap(part -> part, this::cpu)));
  }

  private Duration cpu(String part) {
    return processes(part)
        .flatMap(process -> process.info().totalCpuDuration().stream())
        .reduce(Duration.ZERO, Duration::plus);
  }

  private long residentKilobytes(String part) throws IOException {
    String ids =
        processes(part)
            .map(process -> Long.toString(process.pid()))
            .collect(Collectors.joining(","));
    try (BufferedReader sizes =
        new ProcessBuilder("ps", "-o", "rss=", "-p", ids).start().inputReader(UTF_8)) {
      return sizes.lines().mapToLong(line -> Long.parseLong(line.strip())).sum();
    }
  }

  private Stream<ProcessHandle> processes(String part) {
    return cluster.of(part).stream()
        .flatMap(node -> Stream.concat(Stream.of(node.handle()), node.handle().descendants()));
  }
}
