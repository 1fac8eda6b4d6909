package io.scenelog.chaos.cluster;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** Starts a broker as Kafka's image would: each {@code KAFKA_} variable is a property. */
final class Brokers {
  private static final String PREFIX = "KAFKA_";

  private Brokers() {}

  static Node start(Compose compose, int id, Path home, Consumer<Map<String, String>> adjust)
      throws Exception {
    String name = "kafka-" + id;
    var environment = new HashMap<>(compose.environment(name));
    adjust.accept(environment);
    String jvmOption = Objects.requireNonNull(environment.remove("KAFKA_OPTS"));
    String logs = home.resolve(name).toString();
    environment.put("KAFKA_LOG_DIRS", logs);
    new Formatter()
        .setPrintStream(new PrintStream(OutputStream.nullOutputStream()))
        .setNodeId(id)
        .setClusterId(environment.remove("CLUSTER_ID"))
        .setDirectories(List.of(logs))
        .setMetadataLogDirectory(logs)
        .setControllerListenerName("CONTROLLER")
        .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
        .run();
    Path settings =
        Files.write(
            home.resolve(name + ".properties"),
            environment.entrySet().stream()
                .map(
                    setting ->
                        setting
                                .getKey()
                                .substring(PREFIX.length())
                                .toLowerCase(Locale.ROOT)
                                .replace('_', '.')
                            + "="
                            + setting.getValue())
                .toList());
    var command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx512m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            jvmOption,
            "-cp",
            System.getProperty("java.class.path"),
            "kafka.Kafka",
            settings.toString());
    int port = compose.port(name + ":9092");
    return new Node("broker-" + id, command, home, port, () -> Ports.answers(port));
  }
}
