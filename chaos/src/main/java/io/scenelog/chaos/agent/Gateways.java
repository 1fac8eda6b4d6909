package io.scenelog.chaos.agent;

import static io.scenelog.contracts.error.ErrorCode.BUSY;
import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.scenelog.chaos.cluster.LocalCluster;
import io.scenelog.chaos.cluster.Node;
import io.scenelog.contracts.Json;
import io.scenelog.gateway.access.AccessRole;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Calls the cluster as careful clients do: each with a token of its own, and again until there is
 * an answer.
 */
public final class Gateways implements AutoCloseable {
  private static final Duration ONE_TRY = Duration.ofSeconds(20);
  private static final Duration PATIENCE = Duration.ofMinutes(4);
  private static final Duration BACK_OFF = Duration.ofMillis(200);

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Map<String, String> tokens = new ConcurrentHashMap<>();
  private final Map<String, Long> errors = new ConcurrentHashMap<>();
  private final AtomicLong answered = new AtomicLong();
  private final LocalCluster cluster;
  private final LoadBalancer balancer;

  /** A final answer. */
  public record Answer(int status, JsonNode body, int attempts) {
    @CanIgnoreReturnValue
    public JsonNode succeeded() {
      if (status != HttpURLConnection.HTTP_OK) {
        throw new IllegalStateException("An answer that should not be: " + body);
      }
      return body;
    }
  }

  public Gateways(LocalCluster cluster) {
    this.cluster = cluster;
    balancer = new LoadBalancer(cluster.of("gateway"));
  }

  public Answer call(String actor, String scene, String tool, Map<String, ?> arguments)
      throws InterruptedException {
    return post(
        balancer::next,
        "/api/scenes/" + scene + "/tools/" + tool,
        token(actor, AccessRole.EDITOR),
        arguments,
        ONE_TRY);
  }

  public Answer verify(URI gateway) throws InterruptedException {
    return post(() -> gateway, "/api/verify", token("admin", AccessRole.ADMIN), Map.of(), PATIENCE);
  }

  public List<URI> all() {
    return cluster.of("gateway").stream().map(Node::address).toList();
  }

  /** How many calls have had their final answer. */
  public long answered() {
    return answered.get();
  }

  /** How often each error was met on the way to an answer. */
  public Map<String, Long> errors() {
    return new TreeMap<>(errors);
  }

  @Override
  public void close() {
    balancer.close();
    http.shutdownNow();
  }

  CompletableFuture<WebSocket> watch(String actor, String scene, WebSocket.Listener page) {
    String address =
        "ws://%s/api/scenes/%s/live?access_token=%s"
            .formatted(balancer.next().getAuthority(), scene, token(actor, AccessRole.VIEWER));
    return http.newWebSocketBuilder().connectTimeout(ONE_TRY).buildAsync(URI.create(address), page);
  }

  void noteError(String work, String error) {
    errors.merge(work + ": " + error, 1L, Long::sum);
  }

  private String token(String actor, AccessRole role) {
    return tokens.computeIfAbsent(actor, _ -> cluster.token(actor, role));
  }

  private Answer post(
      Supplier<URI> gateway, String path, String token, Map<String, ?> body, Duration timeout)
      throws InterruptedException {
    long giveUp = System.nanoTime() + PATIENCE.toNanos();
    String error = "";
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
        var answer =
            new Answer(response.statusCode(), Json.read(response.body(), JsonNode.class), attempt);
        if (answer.status() != UNAVAILABLE.httpStatus() && answer.status() != BUSY.httpStatus()) {
          answered.incrementAndGet();
          return answer;
        }
        error = answer.body().path("detail").asText().split("[,.(]", 2)[0].strip();
      } catch (IOException e) {
        error = e.getClass().getSimpleName();
      }
      noteError(path.substring(path.lastIndexOf('/') + 1), error);
      Thread.sleep(BACK_OFF);
    }
    throw new IllegalStateException(
        path + " got no answer in " + PATIENCE.toMinutes() + " minutes. The last: " + error);
  }
}
