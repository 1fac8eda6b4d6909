package io.scenelog.broker;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where one small node that keeps an event log must differ from Kafka's defaults. */
final class Tuning {
  private static final int MIB = 1 << 20;

  private static final Map<String, Object> KEEPS_EVERYTHING =
      Map.of(
          "auto.create.topics.enable", false,
          "unclean.leader.election.enable", false,
          "log.retention.ms", -1);

  private static final Map<String, Object> ALONE =
      Map.of(
          "process.roles",
          "broker,controller",
          "offsets.topic.replication.factor",
          1,
          "offsets.topic.num.partitions",
          1,
          // There is no other broker to hand partitions to.
          "controlled.shutdown.enable",
          false,
          "auto.leader.rebalance.enable",
          false,
          // Fencing the only broker helps nobody, so a busy or sleeping machine must not cause it.
          "broker.session.timeout.ms",
          Integer.MAX_VALUE);

  private static final Map<String, Object> STARTS_FAST =
      Map.of(
          // A start that hangs is given up, so that it can be tried again.
          "server.max.startup.time.ms", 600_000,
          "group.initial.rebalance.delay.ms", 0,
          "group.coordinator.append.linger.ms", 0,
          "controller.quorum.append.linger.ms", 0,
          "controller.quorum.election.timeout.ms", 100,
          // The broker learns that it may serve from the answer to a heartbeat.
          "broker.heartbeat.interval.ms", 100,
          // Idle records would lengthen the metadata log, which is read at each start.
          "metadata.max.idle.interval.ms", 0,
          // After a crash, each partition's last segment is read again.
          "log.segment.bytes", 32 * MIB,
          "offsets.topic.segment.bytes", 2 * MIB);

  private static final Map<String, Object> SMALL =
      Map.of(
          "log.cleaner.dedupe.buffer.size",
          2 * MIB,
          "log.index.size.max.bytes",
          MIB,
          "num.network.threads",
          2,
          "num.io.threads",
          4,
          "background.threads",
          2,
          "metric.reporters",
          "");

  /**
   * Any write that fails stops the broker, so none may come at a time when the disk could be full.
   */
  private static final Map<String, Object> WRITES_NOTHING_UNASKED =
      Map.of(
          "replica.high.watermark.checkpoint.interval.ms",
          Integer.MAX_VALUE,
          "log.flush.offset.checkpoint.interval.ms",
          Integer.MAX_VALUE,
          "log.flush.start.offset.checkpoint.interval.ms",
          Integer.MAX_VALUE);

  private Tuning() {}

  static Map<String, String> properties() {
    Map<String, String> properties = new HashMap<>();
    for (Map<String, Object> group :
        List.of(KEEPS_EVERYTHING, ALONE, STARTS_FAST, SMALL, WRITES_NOTHING_UNASKED)) {
      group.forEach((name, value) -> properties.put(name, value.toString()));
    }
    return properties;
  }
}
