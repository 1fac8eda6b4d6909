package io.scenelog.chaos.agent;

import static io.scenelog.contracts.error.ErrorCode.BUSY;
import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Calls the cluster as a careful client does: until it has an answer, through one gateway after
 * another.
 */
public final class Gateways {
  private static final Duration ONE_TRY = Duration.ofSeconds(20);
  private static final Duration PATIENCE = Duration.ofMinutes(4);
  private static final Duration BACK_OFF = Duration.ofMillis(200);

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final List<URI> addresses;
  private final String token;
  private final AtomicInteger turn = new AtomicInteger();

  /** A final answer. */
  public record Answer(int status, JsonNode body, int attempts) {
    public JsonNode succeeded() {
      if (status != HttpURLConnection.HTTP_OK) {
        throw new IllegalStateException("An answer that should not be: " + body);
      }
      return body;
    }
  }

  public Gateways(List<URI> addresses, String token) {
    this.token = token;
    this.addresses = addresses;
  }

  public Answer call(String scene, String tool, Map<String, ?> arguments)
      throws InterruptedException {
    return post(
        () -> addresses.get(Math.floorMod(turn.getAndIncrement(), addresses.size())),
        "/api/scenes/" + scene + "/tools/" + tool,
        arguments,
        ONE_TRY);
  }

  public Answer verify(URI gateway) throws InterruptedException {
    return post(() -> gateway, "/api/verify", Map.of(), PATIENCE);
  }

  private Answer post(Supplier<URI> gateway, String path, Map<String, ?> body, Duration timeout)
      throws InterruptedException {
    long giveUp = System.nanoTime() + PATIENCE.toNanos();
    String last = "";
    for (int attempt = 1; System.nanoTime() - giveUp < 0; attempt++) {
      try {
        HttpResponse<byte[]> response =
            http.send(
                HttpRequest.newBuilder(gateway.get().resolve(path))
                    .timeout(timeout)
                    .header("Authorization", "Bearer " + token)
                    .POST(HttpRequest.BodyPublishers.ofByteArray(Json.bytes(body)))
                    .build(),
                HttpResponse.BodyHandlers.ofByteArray());
        if (response.statusCode() != UNAVAILABLE.httpStatus()
            && response.statusCode() != BUSY.httpStatus()) {
          return new Answer(
              response.statusCode(), Json.read(response.body(), JsonNode.class), attempt);
        }
        last = new String(response.body(), UTF_8);
      } catch (IOException e) {
        last = e.toString();
      }
      Thread.sleep(BACK_OFF);
    }
    throw new IllegalStateException(
        path + " got no answer in " + PATIENCE.toMinutes() + " minutes. The last: " + last);
  }
}
