package io.scenelog.app.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;

/** Reads one message a line, and answers each request on a thread of its own. */
final class Stdio {
  private final Relay relay;
  private final Map<JsonNode, FutureTask<?>> open = new ConcurrentHashMap<>();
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
      if (Json.MAPPER.readTree(line.getBytes(UTF_8)) instanceof ObjectNode message) {
        dispatch(message);
      } else {
        write(
            JsonRpc.error(null, JsonRpc.INVALID_REQUEST, "Send one JSON-RPC object on each line."));
      }
    } catch (IOException e) {
      write(
          JsonRpc.error(
              null,
              JsonRpc.PARSE_ERROR,
              "That line is not JSON. Send one JSON-RPC object on each line."));
    }
  }

  /** The server keeps no session, so no notification concerns it. */
  private void dispatch(ObjectNode message) {
    String method = message.path("method").asText();
    if (method.equals("notifications/cancelled")) {
      cancel(message.path("params").path("requestId"));
    } else if (method.equals("initialize")) {
      write(relay.initialize(message));
    } else if (message.has("id") && !message.has("result") && !message.has("error")) {
      start(message);
    }
  }

  private void start(ObjectNode request) {
    JsonNode id = request.path("id");
    var task =
        new FutureTask<>(
            () -> {
              ObjectNode answer = relay.answer(request);
              if (open.remove(id) != null) {
                write(answer);
              }
            },
            id);
    open.put(id, task);
    threads.execute(task);
  }

  /** The interrupt hangs up on the server, which then stops the job. */
  private void cancel(JsonNode id) {
    FutureTask<?> task = open.remove(id);
    if (task != null) {
      task.cancel(true);
    }
  }

  private static void write(ObjectNode message) {
    System.out.println(Json.text(message));
  }
}
