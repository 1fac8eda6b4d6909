package io.scenelog.broker;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.common.utils.Exit;

/**
 * A KRaft controller and broker in this JVM. It listens on free loopback ports, and only to those
 * who have its {@link #clientProperties}. Topics that must survive a power cut set {@code
 * flush.messages} themselves.
 *
 * <p>Kafka would halt the JVM when a write fails. Here it only stops serving, until it is {@link
 * #restart restarted}. That takes over a hook of Kafka's, so a JVM runs one broker at a time.
 */
public final class EmbeddedBroker implements AutoCloseable {
  private final Path folder;
  private Listeners listeners;
  private Node node;
  private final AtomicInteger failures = new AtomicInteger();
  private volatile int overcome;

  private EmbeddedBroker(Path folder) throws IOException {
    this.folder = folder;
    Exit.Procedure giveUp =
        (_, message) -> {
          failures.incrementAndGet();
          throw new IllegalStateException(
              Objects.requireNonNullElse(message, "Kafka could not write to " + folder));
        };
    Exit.setHaltProcedure(giveUp);
    Exit.setExitProcedure(giveUp);
    listeners = new Listeners();
    node = new Node(folder, listeners);
    node.start();
  }

  /** Returns once the broker serves. The folder is made if it is missing. */
  public static EmbeddedBroker start(Path folder) {
    Path logs = folder.toAbsolutePath();
    if (logs.toString().contains(",")) {
      throw new IllegalArgumentException(
          "Kafka cannot keep its log in %s, as the path has a comma. Choose another folder."
              .formatted(logs));
    }
    try {
      return new EmbeddedBroker(logs);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The address and the secret, as any Kafka client takes them. */
  public synchronized Map<String, String> clientProperties() {
    return listeners.clientProperties();
  }

  /** Whether a write has failed since it last started. */
  public boolean failed() {
    return failures.get() > overcome;
  }

  /** Recovers the logs as after a crash, and serves the same clients again. */
  public synchronized void restart() {
    try {
      node.close();
      listeners = listeners.again();
      node = new Node(folder, listeners);
      int before = failures.get();
      node.start();
      overcome = before;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Notes how far the logs are on disk, which shortens the start after a crash. On a full disk this
   * would stop the broker, so it is left to the caller.
   */
  public synchronized void checkpoint() {
    node.checkpoint();
  }

  @Override
  public synchronized void close() {
    node.close();
  }
}
