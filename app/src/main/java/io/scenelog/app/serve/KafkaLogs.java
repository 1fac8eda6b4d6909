package io.scenelog.app.serve;

import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** Keeps Kafka's running commentary out of the log. Its errors still show. */
final class KafkaLogs {
  /** Held, because a logger that nobody holds may forget its level. */
  private static final List<Logger> LOGGERS =
      Stream.of("kafka", "org.apache.kafka", "state.change.logger").map(Logger::getLogger).toList();

  /**
   * It calls a late heartbeat an error, which on a busy machine is common and, for a lone broker,
   * harmless.
   */
  private static final Logger HEARTBEATS =
      Logger.getLogger("org.apache.kafka.controller.ReplicationControlManager");

  private KafkaLogs() {}

  /** Kafka starts before Quarkus has read its configuration, so this cannot be said there. */
  static void quieten() {
    LOGGERS.forEach(logger -> logger.setLevel(Level.SEVERE));
    HEARTBEATS.setLevel(Level.OFF);
  }
}
