package io.scenelog.app.serve;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.broker.EmbeddedBroker;
import io.scenelog.contracts.error.Failure;
import io.scenelog.gateway.Readiness;
import io.scenelog.journal.Loop;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * Keeps the embedded broker off a full disk. New calls are refused while little is free, which
 * leaves room for the outcomes of those under way. If a write fails all the same, the broker is
 * started again once there is room.
 */
final class DiskRoom implements Readiness {
  private static final long RESERVE_BYTES = 32L << 20;
  private static final long RECORD_BYTES = 4L << 20;

  /** A burst of calls asks the system once. */
  private static final Duration MEASUREMENT_HOLDS = Duration.ofMillis(1);

  private static final int TENDINGS_BETWEEN_CHECKPOINTS = 30;
  private static final Failure FULL =
      new Failure(
          UNAVAILABLE,
          "The disk that holds the server's data is full, so nothing changed. Free some space, and the server goes on by itself.");

  private final Path folder;
  private final EmbeddedBroker broker;
  private long tendings;
  private volatile long freeBytes;
  private volatile long measureAgainAt = System.nanoTime();

  DiskRoom(Path folder, EmbeddedBroker broker) {
    this.folder = folder;
    this.broker = broker;
  }

  @Override
  public boolean ready() {
    return !broker.failed() && hasReserve();
  }

  Optional<Failure> objection() {
    return ready() ? Optional.empty() : Optional.of(FULL);
  }

  /** An outcome that does not fit waits, and its call is decided again. */
  boolean fitsRecord() {
    return freeBytes() >= RECORD_BYTES;
  }

  /** Looks after the broker until it is closed. */
  Loop tend() {
    return Loop.every(
        "broker-upkeep",
        Duration.ofSeconds(1),
        () -> {
          if (broker.failed() && hasReserve()) {
            tryWriting();
            broker.restart();
          } else if (tendings++ % TENDINGS_BETWEEN_CHECKPOINTS == 0 && ready()) {
            broker.checkpoint();
          }
        });
  }

  private boolean hasReserve() {
    return freeBytes() >= RESERVE_BYTES;
  }

  private long freeBytes() {
    long now = System.nanoTime();
    if (now - measureAgainAt >= 0) {
      freeBytes = folder.toFile().getUsableSpace();
      measureAgainAt = now + MEASUREMENT_HOLDS.toNanos();
    }
    return freeBytes;
  }

  /** A quota refuses writes though the disk has room. */
  private void tryWriting() {
    try {
      Files.delete(Files.write(folder.resolve("trial"), new byte[1 << 20]));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
