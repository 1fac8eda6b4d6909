package io.scenelog.app.serve;

import io.scenelog.app.shell.Exit;
import io.scenelog.gateway.Readiness;
import io.scenelog.journal.Loop;
import io.scenelog.journal.Tracing;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.kafka.KafkaSettings;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * Whether the rest of a cluster is there: the blob store, Kafka with this process's groups and, for
 * a gateway, a process in every other role.
 */
final class ClusterWatch implements Readiness, AutoCloseable {
  private static final System.Logger LOG = System.getLogger(ClusterWatch.class.getName());
  private static final Duration EVERY = Duration.ofSeconds(2);

  private final Connection connection;
  private final List<String> groups;
  private final Loop loop;
  private volatile boolean ready;
  private String lastLack = "";

  ClusterWatch(Connection connection, Set<Role> roles) {
    this.connection = connection;
    groups =
        Arrays.stream(Role.values())
            .filter(role -> roles.contains(role) || roles.contains(Role.GATEWAY))
            .flatMap(role -> role.group().stream())
            .toList();
    loop = Loop.every("cluster-watch", EVERY, this::look);
  }

  /** The parts of a cluster start in any order, so each waits for what it needs. */
  static Connection connectPatiently(KafkaSettings settings, Blobs blobs, Tracing tracing) {
    // Quarkus puts off a stop until its start is over, which may be never. There is nothing to
    // drain.
    var stopAtOnce = new Thread(() -> Runtime.getRuntime().halt(Exit.DONE));
    Runtime.getRuntime().addShutdownHook(stopAtOnce);
    try {
      return connect(settings, blobs, tracing);
    } finally {
      Runtime.getRuntime().removeShutdownHook(stopAtOnce);
    }
  }

  private static Connection connect(KafkaSettings settings, Blobs blobs, Tracing tracing) {
    String told = "";
    while (true) {
      try {
        blobs.probe();
        return Connection.open(settings, blobs, tracing);
      } catch (Connection.Unreachable | UncheckedIOException e) {
        if (!e.getClass().getName().equals(told)) {
          told = e.getClass().getName();
          LOG.log(System.Logger.Level.WARNING, "Waiting for the cluster. {0}", reason(e));
        }
        LockSupport.parkNanos(EVERY.toNanos());
      }
    }
  }

  @Override
  public boolean ready() {
    return ready;
  }

  @Override
  public void close() {
    loop.close();
  }

  private void look() {
    String lack = lack();
    if (!lack.isEmpty() && !lack.equals(lastLack)) {
      LOG.log(System.Logger.Level.WARNING, "Not ready: {0}", lack);
    }
    lastLack = lack;
    ready = lack.isEmpty();
  }

  private String lack() {
    try {
      connection.blobs().probe();
      List<String> empty = connection.groupsWithoutMembers(groups);
      return empty.isEmpty() ? "" : "no process is in the groups " + empty;
    } catch (Connection.Unreachable | UncheckedIOException e) {
      return reason(e);
    }
  }

  private static String reason(RuntimeException lack) {
    Throwable cause = lack instanceof UncheckedIOException ? lack.getCause() : null;
    return String.valueOf((cause == null ? lack : cause).getMessage());
  }
}
