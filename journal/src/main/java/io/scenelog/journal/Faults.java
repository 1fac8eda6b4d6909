package io.scenelog.journal;

import static io.scenelog.contracts.error.ErrorCode.INTERNAL;
import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.Objects;
import java.util.Optional;

/** Turns whatever was thrown into the failure that a caller sees. */
public final class Faults {
  private static final System.Logger LOG = System.getLogger(Faults.class.getName());

  private Faults() {}

  public static Failure of(Throwable thrown) {
    Optional<Refusal> refusal = Refusal.behind(thrown);
    if (refusal.isPresent()) {
      return refusal.get().failure();
    }
    Throwable cause = thrown;
    // Futures and parallel streams wrap what their tasks throw.
    while (cause.getCause() != null && !(cause instanceof UncheckedIOException)) {
      cause = cause.getCause();
    }
    if (cause instanceof UncheckedIOException storage) {
      LOG.log(System.Logger.Level.WARNING, "Storage failed: {0}", storage.getMessage());
      String reason =
          storage.getCause() instanceof FileSystemException file
              ? file.getReason()
              : String.valueOf(storage.getCause());
      return new Failure(
          UNAVAILABLE,
          "The server's storage failed ("
              + Objects.requireNonNullElse(reason, "a file is out of reach")
              + "), so nothing changed. Try again.");
    }
    LOG.log(System.Logger.Level.ERROR, "A call failed on a fault in Scenelog", thrown);
    return new Failure(
        INTERNAL,
        "Scenelog met a fault of its own ("
            + cause.getClass().getSimpleName()
            + "), so nothing changed. The server's log has the details.");
  }
}
