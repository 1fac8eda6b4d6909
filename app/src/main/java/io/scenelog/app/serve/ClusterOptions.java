package io.scenelog.app.serve;

import static io.scenelog.contracts.error.ErrorCode.INVALID_ARGUMENT;

import io.scenelog.contracts.error.Refusal;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code serve} that make it a part of a cluster. */
final class ClusterOptions {
  @Option(
      names = "--kafka",
      paramLabel = "HOST:PORT,...",
      defaultValue = "${env:SCENELOG_KAFKA}",
      description = "Use these brokers instead of the embedded one (SCENELOG_KAFKA).")
  private @Nullable String kafka;

  @Option(
      names = "--kafka-config",
      paramLabel = "FILE",
      defaultValue = "${env:SCENELOG_KAFKA_CONFIG}",
      description = "Kafka client properties, for TLS and SASL (SCENELOG_KAFKA_CONFIG).")
  private @Nullable Path kafkaConfig;

  @Option(
      names = "--blobs",
      paramLabel = "URL",
      defaultValue = "${env:SCENELOG_BLOBS}",
      description =
          "The cluster's blob store: s3://BUCKET/PREFIX, or a folder that all share (SCENELOG_BLOBS).")
  private @Nullable String blobs;

  @Option(
      names = "--roles",
      paramLabel = "ROLE,...",
      defaultValue = "${env:SCENELOG_ROLES}",
      description =
          "Some of gateway, scene, action, reconstruct and worker (SCENELOG_ROLES, else all).")
  private @Nullable String roles;

  @Option(
      names = "--snapshot-seconds",
      paramLabel = "N",
      defaultValue = "${env:SCENELOG_SNAPSHOT_SECONDS:-120}",
      description =
          "The time between the snapshots that a cluster's new replicas start from (SCENELOG_SNAPSHOT_SECONDS, else 120).")
  private int snapshotSeconds;

  /** Empty for a single server. */
  Optional<Cluster> cluster() throws IOException {
    if (kafka == null) {
      Refusal.check(
          kafkaConfig == null && blobs == null && roles().size() == Role.values().length,
          "--roles, --blobs and --kafka-config are for a cluster. Give --kafka too.");
      return Optional.empty();
    }
    if (blobs == null) {
      throw new Refusal(
          INVALID_ARGUMENT,
          "With --kafka, every process needs the same blob store. Give --blobs s3://BUCKET.");
    }
    Refusal.check(
        blobs.matches("s3://[a-z0-9.-]+(/[\\w./-]*)?") || !blobs.contains("://"),
        "--blobs is s3://BUCKET/PREFIX or a folder, not '%s'.",
        blobs);
    Refusal.check(snapshotSeconds >= 1, "--snapshot-seconds must be 1 or more.");
    var properties = new Properties();
    if (kafkaConfig != null) {
      // A byte order mark would become part of the first name, which Kafka would then ignore.
      properties.load(new StringReader(Files.readString(kafkaConfig).replace("\uFEFF", "")));
    }
    properties.setProperty("bootstrap.servers", kafka);
    return Optional.of(
        new Cluster(
            properties.stringPropertyNames().stream()
                .collect(Collectors.toMap(name -> name, properties::getProperty)),
            blobs,
            roles(),
            Duration.ofSeconds(snapshotSeconds)));
  }

  private Set<Role> roles() {
    return roles == null
        ? EnumSet.allOf(Role.class)
        : Arrays.stream(roles.split(",", -1)).map(ClusterOptions::role).collect(Collectors.toSet());
  }

  /** A role also goes by its module's name, such as {@code scene-service}. */
  private static Role role(String name) {
    String plain = name.strip().replaceAll("^geometry-|-service$", "");
    return Arrays.stream(Role.values())
        .filter(role -> role.name().equalsIgnoreCase(plain))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    INVALID_ARGUMENT,
                    "'%s' is not a role. Choose from gateway, scene, action, reconstruct and worker.",
                    name));
  }
}
