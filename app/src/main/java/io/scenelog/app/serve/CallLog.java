package io.scenelog.app.serve;

import io.scenelog.action.operation.Stage;
import io.scenelog.contracts.log.CallId;
import io.scenelog.journal.Tracing;
import java.time.Instant;
import java.util.Locale;

/** Logs a line as each stage of a call ends, and passes the stage on. */
record CallLog(Tracing next) implements Tracing {
  static boolean wanted() {
    return Boolean.parseBoolean(System.getenv("SCENELOG_LOG_CALLS"));
  }

  @Override
  public Span begin(CallId call, Stage stage, String work) {
    long start = System.nanoTime();
    Span span = next.begin(call, stage, work);
    return status -> {
      span.end(status);
      System.err.printf(
          Locale.ROOT,
          "%s callId=%s stage=%s work=%s status=%s ms=%.1f%n",
          Instant.now(),
          call,
          stage.name().toLowerCase(Locale.ROOT),
          work,
          status,
          (System.nanoTime() - start) / 1e6);
    };
  }
}
