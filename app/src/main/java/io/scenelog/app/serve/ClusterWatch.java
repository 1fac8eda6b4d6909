package io.scenelog.app.serve;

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
 * Whether the rest of a cluster is there: the blob store and, for a gateway, a process in every
 * other role.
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
        roles.contains(Role.GATEWAY)
            ? Arrays.stream(Role.values()).flatMap(role -> role.group().stream()).toList()
            : List.of();
    loop = Loop.every("cluster-watch", EVERY, this::look);
  }

  /** The parts of a cluster start in any order, so each waits for what it needs. */
  static Connection connectPatiently(KafkaSettings settings, Blobs blobs, Tracing tracing) {
    for (boolean told = false; ; told = true) {
      try {
        blobs.probe();
        return Connection.open(settings, blobs, tracing);
      } catch (Connection.Unreachable | UncheckedIOException e) {
        if (!told) {
          LOG.log(System.Logger.Level.WARNING, "Waiting for the cluster. {0}", e.getMessage());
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
    if (ready && !lack.isEmpty() && !lack.equals(lastLack)) {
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
      return String.valueOf(e.getMessage());
    }
  }
}
