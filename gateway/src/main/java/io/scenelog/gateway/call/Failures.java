package io.scenelog.gateway.call;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import org.jboss.logging.Logger;

/** Says what an exception means to the caller. */
public final class Failures {
  private static final Logger LOG = Logger.getLogger(Failures.class);

  private Failures() {}

  public static Failure of(Throwable thrown) {
    return Refusal.behind(thrown).map(Refusal::failure).orElseGet(() -> unforeseen(thrown));
  }

  private static Failure unforeseen(Throwable thrown) {
    Throwable cause =
        thrown instanceof CompletionException && thrown.getCause() != null
            ? thrown.getCause()
            : thrown;
    if (cause instanceof CancellationException) {
      return new Failure(
          ErrorCode.UNAVAILABLE, "The caller left before the answer, so the outcome is unknown.");
    }
    LOG.error("A request failed", cause);
    return cause instanceof UncheckedIOException
        ? new Failure(
            ErrorCode.UNAVAILABLE,
            "The server could not use its storage, so nothing changed. Its log says why; retry once that is put right.")
        : new Failure(
            ErrorCode.INTERNAL,
            "Scenelog failed on this request. Please report it, with the server's log.");
  }
}
