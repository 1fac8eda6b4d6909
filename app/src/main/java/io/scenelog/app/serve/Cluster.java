package io.scenelog.app.serve;

import java.time.Duration;
import java.util.Map;
import java.util.Set;

/** What a process of a cluster shares with the others, and which roles it has. */
record Cluster(Map<String, String> kafka, String blobs, Set<Role> roles, Duration snapshotEvery) {
  @Override
  public String toString() {
    // Kafka's properties may hold a secret.
    return "Cluster" + roles;
  }
}
