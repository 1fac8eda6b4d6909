package io.scenelog.journal.blob;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.scenelog.contracts.file.BlobHash;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.services.s3.S3Client;

/** What a real store does too seldom to wait for. The chaos run has a real one. */
class S3BlobsTest {
  private static final byte[] SHAPE = "the bytes of a shape".getBytes(UTF_8);

  private final Queue<Answer> answers = new ConcurrentLinkedQueue<>();
  private HttpServer store;
  private S3Blobs blobs;

  /** An answer that promises so many bytes, and sends the body. */
  private record Answer(int status, int promised, byte[] body) {}

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    store =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::answer);
    store.start();
    blobs =
        new S3Blobs(
            URI.create("s3://bucket/prefix"),
            folder,
            S3Client.builder()
                .endpointOverride(URI.create("http://127.0.0.1:" + store.getAddress().getPort()))
                .credentialsProvider(() -> AwsBasicCredentials.create("key", "secret")));
  }

  @AfterEach
  void stop() {
    store.stop(0);
  }

  @Test
  void aDownloadThatBreaksOffOrIsToldToSlowDownIsTriedAgain() {
    answers.add(new Answer(200, SHAPE.length, Arrays.copyOf(SHAPE, 5)));
    answers.add(new Answer(503, -1, new byte[0]));
    answers.add(new Answer(200, SHAPE.length, SHAPE));

    assertThat(blobs.read(BlobHash.of(SHAPE))).isEqualTo(SHAPE);
  }

  @Test
  void aBlobThatIsNotWhatItsNameSaysIsNeverGivenOut() {
    answers.addAll(Collections.nCopies(9, new Answer(200, SHAPE.length, new byte[SHAPE.length])));

    assertThatThrownBy(() -> blobs.find(BlobHash.of(SHAPE))).hasMessageContaining("damaged");
  }

  @Test
  void aRefusalIsNotTakenForAMissingBlobAndSaysWhatToCheck() {
    answers.addAll(Collections.nCopies(2, new Answer(403, -1, new byte[0])));

    assertThatThrownBy(() -> blobs.find(BlobHash.of(SHAPE))).hasMessageContaining("403");
    assertThatThrownBy(blobs::probe).hasMessageContaining("check the credentials");
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      Answer next = answers.remove();
      exchange.sendResponseHeaders(next.status(), next.promised());
      if (next.promised() > 0) {
        exchange.getResponseBody().write(next.body());
        exchange.getResponseBody().flush();
      }
    }
  }
}
