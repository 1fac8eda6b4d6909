package io.scenelog.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import io.scenelog.testkit.ServerProcess;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** A WebSocket client in the place of a page. It reads only when it is asked to. */
final class OpenPage implements WebSocket.Listener, AutoCloseable {
  private static final HttpClient HTTP = HttpClient.newHttpClient();
  private static final int PATIENCE_SECONDS = 60;

  private final BlockingQueue<JsonNode> received = new LinkedBlockingQueue<>();
  private final StringBuilder partial = new StringBuilder();
  private final WebSocket socket;

  OpenPage(ServerProcess server, String path, String... headers) {
    WebSocket.Builder builder = HTTP.newWebSocketBuilder();
    for (int i = 0; i < headers.length; i += 2) {
      builder.header(headers[i], headers[i + 1]);
    }
    socket =
        builder
            .buildAsync(URI.create("ws://" + server.address().getAuthority() + path), this)
            .join();
  }

  /** The next message that has the field. The closing of the socket comes as one with "closed". */
  JsonNode next(String field) throws InterruptedException {
    return next(message -> message.has(field));
  }

  JsonNode next(Predicate<JsonNode> wanted) throws InterruptedException {
    while (true) {
      socket.request(1);
      JsonNode message = received.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      if (message == null) {
        throw new AssertionError("The server sent nothing more.");
      }
      if (wanted.test(message)) {
        return message;
      }
    }
  }

  void send(Object message) {
    socket.sendText(Json.text(message), true).join();
  }

  @Override
  public void onOpen(WebSocket opened) {
    // The default would ask for the first message.
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    partial.append(part);
    if (last) {
      received.add(Json.read(partial.toString().getBytes(UTF_8), JsonNode.class));
      partial.setLength(0);
    } else {
      from.request(1);
    }
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
    received.add(Json.tree(Map.of("closed", code, "reason", reason)));
    return null;
  }

  @Override
  public void close() {
    socket.abort();
  }
}
