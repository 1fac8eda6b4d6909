package io.scenelog.broker;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import kafka.server.BrokerServer;
import kafka.server.ControllerServer;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.server.Server;
import kafka.server.SharedServer;
import kafka.server.StandardFaultHandlerFactory;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.errors.BrokerIdNotRegisteredException;
import org.apache.kafka.common.message.RequestHeaderData;
import org.apache.kafka.common.security.auth.KafkaPrincipal;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.controller.Controller;
import org.apache.kafka.controller.ControllerRequestContext;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.raft.QuorumConfig;
import org.apache.kafka.server.common.EligibleLeaderReplicasVersion;
import org.apache.kafka.server.common.MetadataVersion;
import org.slf4j.LoggerFactory;

/**
 * A KRaft controller and broker in this JVM. It listens on free loopback ports, and only to those
 * who have its {@link #clientProperties}. Topics that must survive a power cut set {@code
 * flush.messages} themselves.
 */
public final class EmbeddedBroker implements AutoCloseable {
  private static final int NODE = 1;
  private static final Duration ELECTION_POLL = Duration.ofMillis(2);
  private static final Duration ELECTION_PATIENCE = Duration.ofMinutes(2);

  private final Listeners listeners;
  private final ControllerServer controller;
  private final BrokerServer broker;

  private EmbeddedBroker(Path folder) throws IOException {
    listeners = new Listeners();
    Map<String, String> properties = Tuning.properties();
    properties.putAll(listeners.brokerProperties(NODE));
    properties.put("node.id", Integer.toString(NODE));
    properties.put("log.dirs", folder.toString());
    KafkaConfig config = new KafkaConfig(properties, false);

    var storage =
        KafkaRaftServer.initializeLogDirs(
            config, LoggerFactory.getLogger(EmbeddedBroker.class), "");
    SharedServer shared =
        new SharedServer(
            config,
            storage._1(),
            Time.SYSTEM,
            Server.initializeMetrics(config, Time.SYSTEM, storage._1().clusterId().orElseThrow()),
            CompletableFuture.completedFuture(
                QuorumConfig.parseVoterConnections(config.quorumConfig().voters())),
            List.of(),
            new StandardFaultHandlerFactory(),
            listeners);
    controller = new ControllerServer(shared, KafkaRaftServer.configSchema(), storage._2());
    broker = new BrokerServer(shared);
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
      formatIfNew(logs);
      EmbeddedBroker started = new EmbeddedBroker(logs);
      started.controller.startup();
      forgetLastRun(started.controller.controller());
      started.broker.startup();
      return started;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The address and the secret, as any Kafka client takes them. */
  public Map<String, String> clientProperties() {
    return listeners.clientProperties();
  }

  /**
   * Notes how far the logs are on disk, which shortens the start after a crash. On a full disk this
   * would stop the broker, so it is left to the caller.
   */
  public void checkpoint() {
    broker.logManager().checkpointLogRecoveryOffsets();
    broker.logManager().checkpointLogStartOffsets();
  }

  @Override
  public void close() {
    broker.shutdown();
    controller.shutdown();
  }

  private static void formatIfNew(Path folder) throws IOException {
    if (Files.exists(folder.resolve("meta.properties"))) {
      return;
    }
    try {
      new Formatter()
          .setPrintStream(new PrintStream(OutputStream.nullOutputStream()))
          .setNodeId(NODE)
          .setClusterId(Uuid.randomUuid().toString())
          .setDirectories(List.of(folder.toString()))
          .setMetadataLogDirectory(folder.toString())
          .setControllerListenerName(Listeners.CONTROLLER)
          .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
          // With one replica there is no choice of leader to make after a crash.
          .setFeatureLevel(EligibleLeaderReplicasVersion.FEATURE_NAME, (short) 0)
          .run();
    } catch (Exception e) {
      throw new IOException("Kafka could not prepare " + folder + ": " + e.getMessage(), e);
    }
  }

  /**
   * The controller would turn the broker away until the session of its last run timed out. That run
   * is surely over, since the controller now holds the folder's lock.
   */
  private static void forgetLastRun(Controller controller) {
    awaitElection(controller);
    var request =
        new ControllerRequestContext(
            new RequestHeaderData(), KafkaPrincipal.ANONYMOUS, OptionalLong.empty());
    try {
      controller.unregisterBroker(request, NODE).join();
    } catch (CompletionException e) {
      if (!(e.getCause() instanceof BrokerIdNotRegisteredException)) {
        throw e;
      }
    }
  }

  private static void awaitElection(Controller controller) {
    long deadline = System.nanoTime() + ELECTION_PATIENCE.toNanos();
    while (!controller.isActive()) {
      if (System.nanoTime() - deadline > 0) {
        throw new IllegalStateException(
            "Kafka's controller did not start. Check the disk that holds the data folder.");
      }
      LockSupport.parkNanos(ELECTION_POLL.toNanos());
    }
  }
}
