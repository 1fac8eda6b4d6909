package io.scenelog.chaos.cluster;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** Three Kafka brokers that are also the controllers, and that ask their clients for a password. */
record Brokers(List<Node> nodes, String servers, Path clientProperties) {
  private static final int COUNT = 3;

  static Brokers start(Path home) throws Exception {
    List<Integer> ports = IntStream.range(0, COUNT).mapToObj(_ -> Ports.free()).toList();
    List<Integer> voters = IntStream.range(0, COUNT).mapToObj(_ -> Ports.free()).toList();
    String login = "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"scenelog\" password=\"%1$s\" user_scenelog=\"%1$s\";".formatted(UUID.randomUUID());
    String quorum = IntStream.range(0, COUNT).mapToObj(id -> id + "@127.0.0.1:" + voters.get(id)).collect(Collectors.joining(","));
    String cluster = Uuid.randomUuid().toString();
    var nodes = new ArrayList<Node>();
    for (int id = 0; id < COUNT; id++) {
      Path logs = home.resolve("broker-" + id);
      new Formatter().setPrintStream(new PrintStream(OutputStream.nullOutputStream())).setNodeId(id).setClusterId(cluster).setDirectories(List.of(logs.toString())).setMetadataLogDirectory(logs.toString()).setControllerListenerName("CONTROLLER").setReleaseVersion(MetadataVersion.LATEST_PRODUCTION).run();
      int port = ports.get(id);
      Path settings = Files.writeString(home.resolve("broker-" + id + ".properties"), """
          node.id=%d
          process.roles=broker,controller
          log.dirs=%s
          controller.quorum.voters=%s
          listeners=CLIENT://127.0.0.1:%d,CONTROLLER://127.0.0.1:%d
          listener.security.protocol.map=CLIENT:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT
          listener.name.client.plain.sasl.jaas.config=%s
          sasl.enabled.mechanisms=PLAIN
          sasl.mechanism.inter.broker.protocol=PLAIN
          inter.broker.listener.name=CLIENT
          controller.listener.names=CONTROLLER
          auto.create.topics.enable=false
          offsets.topic.num.partitions=3
          group.initial.rebalance.delay.ms=0
          log.cleaner.dedupe.buffer.size=2097152
          log.index.size.max.bytes=1048576
          """.formatted(id, logs, quorum, port, voters.get(id), login));
      var command = new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), "kafka.Kafka", settings.toString());
      nodes.add(new Node("broker-" + id, command, home, () -> Ports.answers(port)));
    }
    Path client = Files.writeString(home.resolve("client.properties"), "security.protocol=SASL_PLAINTEXT\nsasl.mechanism=PLAIN\nsasl.jaas.config=" + login + "\n");
    return new Brokers(nodes, ports.stream().map(port -> "127.0.0.1:" + port).collect(Collectors.joining(",")), client);
  }
}
