package io.scenelog.broker;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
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

/** One run of a KRaft controller and broker. */
final class Node implements AutoCloseable {
  private static final int ID = 1;
  private static final Duration ELECTION_POLL = Duration.ofMillis(2);
  private static final Duration ELECTION_PATIENCE = Duration.ofMinutes(2);

  private final ControllerServer controller;
  private final BrokerServer broker;

  Node(Path folder, Listeners listeners) throws IOException {
    formatIfNew(folder);
    Map<String, String> properties = Tuning.properties();
    properties.putAll(listeners.brokerProperties(ID));
    properties.put("node.id", Integer.toString(ID));
    properties.put("log.dirs", folder.toString());
    KafkaConfig config = new KafkaConfig(properties, false);

    var storage =
        KafkaRaftServer.initializeLogDirs(config, LoggerFactory.getLogger(Node.class), "");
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

  /** Returns once the broker serves. */
  void start() {
    controller.startup();
    forgetLastRun(controller.controller());
    broker.startup();
  }

  void checkpoint() {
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
          .setNodeId(ID)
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
      controller.unregisterBroker(request, ID).join();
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
