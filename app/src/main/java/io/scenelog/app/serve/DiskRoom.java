package io.scenelog.app.serve;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.contracts.error.Failure;
import io.scenelog.gateway.Readiness;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Keeps the embedded broker off a full disk, where it would shut down for good. New calls are
 * refused while little is free, which leaves room for the outcomes of those under way.
 */
record DiskRoom(Path folder) implements Readiness {
  private static final long RESERVE_BYTES = 32L << 20;

  private static final Failure FULL =
      new Failure(
          UNAVAILABLE,
          "The disk that holds the server's data is full, so nothing changed. Free some space, and restart the server if it does not go on.");

  @Override
  public boolean ready() {
    return folder.toFile().getUsableSpace() >= RESERVE_BYTES;
  }

  Optional<Failure> objection() {
    return ready() ? Optional.empty() : Optional.of(FULL);
  }
}
