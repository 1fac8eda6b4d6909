package io.scenelog.chaos.cluster;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.BucketAlreadyExistsException;
import software.amazon.awssdk.services.s3.model.BucketAlreadyOwnedByYouException;

/** SeaweedFS as the cluster's S3. */
final class BlobStore {
  private static final String BUCKET = "scenelog";

  private BlobStore() {}

  static Node start(Compose compose, int port, Path home) throws IOException {
    var line = new ArrayList<>(List.of(Compose.tool("weed")));
    compose.command("s3").stream()
        .filter(option -> !option.matches("-(ip|dir)=.*"))
        .forEach(line::add);
    line.addAll(
        List.of(
            "-ip=127.0.0.1",
            "-dir=" + Files.createDirectories(home.resolve("s3")),
            "-s3.port=" + port));
    Stream.of(
            "master.port",
            "master.port.grpc",
            "volume.port",
            "volume.port.grpc",
            "filer.port",
            "filer.port.grpc",
            "s3.port.grpc")
        .forEach(option -> line.add("-" + option + "=" + Ports.free()));
    var command = new ProcessBuilder(line).directory(home.toFile());
    command.environment().putAll(compose.secrets());
    String secret = Objects.requireNonNull(compose.secrets().get("AWS_SECRET_ACCESS_KEY"));
    return new Node(
        "s3", command, home, port, () -> Ports.answers(port) && madeBucket(port, secret));
  }

  private static boolean madeBucket(int port, String secret) {
    try (S3Client s3 =
        S3Client.builder()
            .region(Region.US_EAST_1)
            .forcePathStyle(true)
            .endpointOverride(URI.create("http://127.0.0.1:" + port))
            .credentialsProvider(() -> AwsBasicCredentials.create("scenelog", secret))
            .build()) {
      s3.createBucket(bucket -> bucket.bucket(BUCKET));
      return true;
    } catch (BucketAlreadyExistsException | BucketAlreadyOwnedByYouException earlier) {
      return true;
    } catch (SdkException notYet) {
      return false;
    }
  }
}
