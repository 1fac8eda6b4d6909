package io.scenelog.chaos.cluster;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;

/** SeaweedFS as the cluster's S3, reached through a cable. */
record BlobStore(Node node, Cable cable, Map<String, String> environment) {
  static final String BUCKET = "scenelog";

  static BlobStore start(Path home) throws IOException {
    String secret = UUID.randomUUID().toString();
    int port = Ports.free();
    var line = new ArrayList<>(List.of(Path.of(Objects.requireNonNull(System.getenv("SCENELOG_TOOLS"), "Run this through ./scenelog"), "bin", "weed").toString(), "server", "-s3", "-ip=127.0.0.1", "-dir=" + Files.createDirectories(home.resolve("s3")), "-master.telemetry=false", "-master.peers=none", "-master.volumeSizeLimitMB=256", "-volume.max=64", "-s3.port.iceberg=0", "-s3.port=" + port));
    Stream.of("master.port", "master.port.grpc", "volume.port", "volume.port.grpc", "filer.port", "filer.port.grpc", "s3.port.grpc").forEach(option -> line.add("-" + option + "=" + Ports.free()));
    var cable = new Cable(port);
    var environment = Map.of("AWS_ACCESS_KEY_ID", "scenelog", "AWS_SECRET_ACCESS_KEY", secret, "AWS_REGION", "us-east-1", "AWS_EC2_METADATA_DISABLED", "true", "AWS_ENDPOINT_URL", "http://127.0.0.1:" + cable.port());
    var command = new ProcessBuilder(line).directory(home.toFile());
    command.environment().putAll(environment);
    return new BlobStore(new Node("s3", command, home, () -> Ports.answers(port) && madeBucket(port, secret)), cable, environment);
  }

  private static boolean madeBucket(int port, String secret) {
    try (S3Client s3 = S3Client.builder().region(Region.US_EAST_1).forcePathStyle(true).endpointOverride(URI.create("http://127.0.0.1:" + port)).credentialsProvider(() -> AwsBasicCredentials.create("scenelog", secret)).build()) {
      s3.createBucket(bucket -> bucket.bucket(BUCKET));
      return true;
    } catch (SdkException notYet) {
      return false;
    }
  }
}
