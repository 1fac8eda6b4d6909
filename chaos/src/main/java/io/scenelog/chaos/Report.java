package io.scenelog.chaos;

import io.scenelog.chaos.agent.Observation;
import io.scenelog.chaos.fault.Fault;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What a run found.
 *
 * @param errors how often clients met each, before they tried again
 */
record Report(
    List<Observation> observations,
    List<Fault> faults,
    Map<String, Long> errors,
    int viewersCutOff,
    List<String> wrongs) {
  private static final int WRONGS_SHOWN = 10;

  /** Requests sent this soon after an owner's death must wait for the next owner. */
  private static final Duration ORPHANED = Duration.ofSeconds(3);

  /** A scene should answer again within this time of its owner's death. */
  private static final Duration FAILOVER = Duration.ofSeconds(10);

  /** Without a fault, an error is wrong too. */
  boolean passed() {
    return wrongs.isEmpty() && (!faults.isEmpty() || (errors.isEmpty() && viewersCutOff == 0));
  }

  void print(PrintStream out) {
    out.printf(
        Locale.ROOT,
        "%,d requests checked, %,d of them writes and %,d sent more than once, under %d faults.%n",
        observations.size(),
        observations.stream().filter(Observation::edited).count(),
        observations.stream().filter(seen -> seen.attempts() > 1).count(),
        faults.size());
    printLatency(out, "Calls without a job", seen -> seen.kind() != Observation.Kind.BUILT);
    printLatency(out, "Scripts", seen -> seen.kind() == Observation.Kind.BUILT);
    printFailovers(out, "Seconds without an answer after an owner's death", this::pathWasWhole);
    printFailovers(
        out, "The same, with a broker or a gateway ill too", death -> !pathWasWhole(death));
    out.printf(
        Locale.ROOT,
        "Clients met %,d errors, and viewers were cut off %d times.%n",
        errors.values().stream().mapToLong(count -> count).sum(),
        viewersCutOff);
    errors.forEach((error, count) -> out.printf(Locale.ROOT, "%,8d %s%n", count, error));
    wrongs.stream().limit(WRONGS_SHOWN).forEach(wrong -> out.println("WRONG: " + wrong));
    out.println(
        wrongs.isEmpty()
            ? "Nothing was lost or doubled, every scene is linearisable, and replay equals live."
            : wrongs.size() + " things are wrong.");
  }

  private void printLatency(PrintStream out, String title, Predicate<Observation> which) {
    double[] millis =
        observations.stream()
            .filter(which)
            .mapToDouble(seen -> (seen.answered() - seen.sent()) / 1e6)
            .sorted()
            .toArray();
    if (millis.length > 0) {
      out.printf(
          Locale.ROOT,
          "%s: median %.1f ms, 99th percentile %,.0f ms, longest %,.0f ms.%n",
          title,
          millis[millis.length / 2],
          millis[(int) (millis.length * 0.99)],
          millis[millis.length - 1]);
    }
  }

  private void printFailovers(PrintStream out, String title, Predicate<Fault> which) {
    List<String> seconds =
        faults.stream()
            .filter(fault -> fault.victim().startsWith("scene"))
            .filter(
                fault ->
                    fault.kind() == Fault.Kind.KILL || fault.kind() == Fault.Kind.KILL_AND_WIPE)
            .filter(which)
            .map(this::longestWait)
            .sorted()
            .map(nanos -> String.format(Locale.ROOT, "%.1f", nanos / 1e9))
            .toList();
    if (!seconds.isEmpty()) {
      out.println(title + ": " + String.join(", ", seconds));
    }
  }

  private boolean pathWasWhole(Fault death) {
    return faults.stream()
        .filter(other -> other.victim().matches("(broker|gateway).*"))
        .noneMatch(
            other ->
                other.began() < death.began() + FAILOVER.toNanos()
                    && death.began() < other.ended());
  }

  private long longestWait(Fault death) {
    return observations.stream()
        .filter(seen -> seen.kind() != Observation.Kind.BUILT)
        .filter(seen -> seen.answered() > death.began())
        .filter(seen -> seen.sent() < death.began() + ORPHANED.toNanos())
        .mapToLong(seen -> seen.answered() - Math.max(seen.sent(), death.began()))
        .max()
        .orElse(0);
  }
}
