package io.scenelog.gateway.call;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.tool.Catalog;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;

/** The latency of calls, by tool and status. */
final class CallTimes {
  private static final Duration[] BUCKETS =
      LongStream.of(1, 2, 5, 10, 25, 100, 250, 1_000, 5_000, 30_000)
          .mapToObj(Duration::ofMillis)
          .toArray(Duration[]::new);

  private record Series(String tool, String status) {}

  private final MeterRegistry meters;
  private final Map<Series, Timer> timers = new ConcurrentHashMap<>();

  CallTimes(MeterRegistry meters) {
    this.meters = meters;
  }

  void record(String tool, Answer answer, long startNanos) {
    // A caller's own words must not make new series.
    String known = Catalog.find(tool).isPresent() ? tool : "unknown";
    String status =
        answer instanceof Answer.Failed(Failure failure) ? failure.code().label() : "ok";
    timers
        .computeIfAbsent(new Series(known, status), this::timer)
        .record(System.nanoTime() - startNanos, TimeUnit.NANOSECONDS);
  }

  private Timer timer(Series series) {
    return Timer.builder("scenelog.calls")
        .description("The time from a tool call's arrival to its answer")
        .tags("tool", series.tool(), "status", series.status())
        .serviceLevelObjectives(BUCKETS)
        .register(meters);
  }
}
