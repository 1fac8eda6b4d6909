package io.scenelog.app.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.UserJson;
import io.scenelog.contracts.mcp.JsonRpc;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Reads one message a line, and answers each request on a thread of its own. */
final class Stdio {
  private record Open(Future<?> work, CompletableFuture<Optional<JsonNode>> answer) {}

  private final Relay relay;
  private final Map<JsonNode, Open> open = new ConcurrentHashMap<>();
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();

  Stdio(Relay relay) {
    this.relay = relay;
  }

  /** Returns when the input has ended and every request has its answer. */
  void serve() throws IOException {
    Thread.startVirtualThread(relay::warmUp);
    try (threads;
        var lines = new BufferedReader(new InputStreamReader(System.in, UTF_8))) {
      lines.lines().filter(line -> !line.isBlank()).forEach(this::receive);
    }
  }

  private void receive(String line) {
    try {
      var _ =
          JsonRpc.answer(Json.MAPPER.readTree(line.getBytes(UTF_8)), this::dispatch)
              .thenAccept(answer -> answer.ifPresent(Stdio::write));
    } catch (IOException e) {
      write(
          JsonRpc.error(
              null,
              JsonRpc.PARSE_ERROR,
              "That line is not JSON: " + UserJson.fault(e) + ". Send one message on each line."));
    }
  }

  /** Of the notifications, only a cancellation concerns the server. */
  private CompletableFuture<Optional<JsonNode>> dispatch(ObjectNode message) {
    if (message.has("id")) {
      return relay
          .ownAnswer(message)
          .map(answer -> CompletableFuture.completedFuture(Optional.of(answer)))
          .orElseGet(() -> start(message));
    }
    if (message.path("method").asText().equals(JsonRpc.CANCELLED)) {
      cancel(message.path("params").path("requestId"));
    }
    return CompletableFuture.completedFuture(Optional.empty());
  }

  private CompletableFuture<Optional<JsonNode>> start(ObjectNode request) {
    var answer = new CompletableFuture<Optional<JsonNode>>();
    var started =
        new Open(threads.submit(() -> answer.complete(Optional.of(relay.answer(request)))), answer);
    open.put(request.path("id"), started);
    var _ = answer.thenRun(() -> open.remove(request.path("id"), started));
    return answer;
  }

  /**
   * A cancelled request gets no answer. The interrupt hangs up on the server, which stops the job.
   */
  private void cancel(JsonNode id) {
    Open request = open.get(id);
    if (request != null && request.answer().complete(Optional.empty())) {
      request.work().cancel(true);
    }
  }

  private static void write(JsonNode message) {
    System.out.println(Json.text(message));
  }
}
