package io.scenelog.app.serve;

import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * Keeps Kafka's running commentary out of the log, and Lucene's wish for vector instructions, which
 * a text search does not use. Their errors still show.
 */
final class LibraryLogs {
  /** Held, because a logger that nobody holds may forget its level. */
  private static final List<Logger> LOGGERS =
      Stream.of("kafka", "org.apache.kafka", "state.change.logger", "org.apache.lucene")
          .map(Logger::getLogger)
          .toList();

  /** These call a late heartbeat or a slow step an error, which on a busy machine is harmless. */
  private static final List<Logger> IMPATIENT =
      Stream.of("ReplicationControlManager", "EventPerformanceMonitor")
          .map(name -> Logger.getLogger("org.apache.kafka.controller." + name))
          .toList();

  private LibraryLogs() {}

  /** The roles start before Quarkus has read its configuration, so this cannot be said there. */
  static void quieten() {
    // SLF4J complains if one thread uses it while another is still setting it up.
    var _ = LoggerFactory.getILoggerFactory();
    LOGGERS.forEach(logger -> logger.setLevel(Level.SEVERE));
    IMPATIENT.forEach(logger -> logger.setLevel(Level.OFF));
  }
}
