package io.scenelog.chaos;

import io.scenelog.chaos.agent.Observation;
import io.scenelog.chaos.fault.Fault;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What a run found. */
record Report(
    List<Observation> observations, List<Fault> faults, List<String> wrongs, List<String> usage) {
  private static final int WRONGS_SHOWN = 10;

  /**
   * For each killed owner, the longest that a request of its first seconds waited, unless a broker
   * or gateway was ill too.
   */
  List<Duration> failovers() {
    return faults.stream()
        .filter(
            fault ->
                fault.victim().startsWith("scene")
                    && (fault.kind() == Fault.Kind.KILL
                        || fault.kind() == Fault.Kind.KILL_AND_WIPE))
        .filter(
            fault ->
                faults.stream()
                    .noneMatch(
                        other ->
                            other.victim().matches("(broker|gateway).*")
                                && other.began() < fault.ended()
                                && fault.began() < other.ended()))
        .map(
            fault ->
                Duration.ofNanos(
                    observations.stream()
                        .filter(
                            seen ->
                                seen.kind() != Observation.Kind.BUILT
                                    && seen.answered() > fault.began()
                                    && seen.sent()
                                        < fault.began() + Duration.ofSeconds(3).toNanos())
                        .mapToLong(seen -> seen.answered() - Math.max(seen.sent(), fault.began()))
                        .max()
                        .orElse(0)))
        .sorted()
        .toList();
  }

  void print(PrintStream out) {
    long[] nanos =
        observations.stream()
            .filter(seen -> seen.kind() != Observation.Kind.BUILT)
            .mapToLong(seen -> seen.answered() - seen.sent())
            .sorted()
            .toArray();
    out.printf(
        Locale.ROOT,
        "%,d requests checked, %,d of them writes and %,d sent more than once, under %d faults.%n",
        observations.size(),
        observations.stream().filter(Observation::edited).count(),
        observations.stream().filter(seen -> seen.attempts() > 1).count(),
        faults.size());
    out.printf(
        Locale.ROOT,
        "Calls without a job: median %.1f ms, 99th percentile %.0f ms.%n",
        nanos[nanos.length / 2] / 1e6,
        nanos[(int) (nanos.length * 0.99)] / 1e6);
    if (!failovers().isEmpty()) {
      out.println(
          "Seconds without an answer after an owner's death: "
              + failovers().stream()
                  .map(wait -> String.format(Locale.ROOT, "%.1f", wait.toMillis() / 1e3))
                  .collect(Collectors.joining(", ")));
    }
    usage.forEach(out::println);
    wrongs.stream().limit(WRONGS_SHOWN).forEach(wrong -> out.println("WRONG: " + wrong));
    out.println(
        wrongs.isEmpty()
            ? "Nothing was lost or doubled, every scene is linearisable, and replay equals live."
            : wrongs.size() + " things are wrong.");
  }
}
