package io.scenelog.chaos.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Follows a scene as a page does: it acknowledges each revision, and reconnects when cut off. */
final class Viewer {
  private static final Duration BACK_OFF = Duration.ofMillis(500);

  private final Gateways gateways;
  private final String name;
  private final String scene;
  private final AtomicInteger cutOff = new AtomicInteger();
  private volatile long version;
  private volatile String register = "";
  private volatile boolean wentBack;

  Viewer(Gateways gateways, String name, String scene) {
    this.gateways = gateways;
    this.name = name;
    this.scene = scene;
  }

  /** Ends only by an interrupt. */
  void watch() throws InterruptedException {
    while (true) {
      var line = new Line();
      try {
        gateways.watch(name, scene, line).thenCompose(_ -> line.closed).get();
      } catch (ExecutionException refusedOrBroken) {
        line.closed.complete(null);
      }
      cutOff.incrementAndGet();
      Thread.sleep(BACK_OFF);
    }
  }

  String scene() {
    return scene;
  }

  int timesCutOff() {
    return cutOff.get();
  }

  boolean hasReached(long wanted) {
    return version >= wanted;
  }

  Optional<String> complaint(Observation last) {
    if (wentBack) {
      return Optional.of(name + " was shown an older version of " + scene + " after a newer one");
    }
    return version == last.version() && register.equals(last.value())
        ? Optional.empty()
        : Optional.of(
            "%s shows '%s' at version %d, not %s".formatted(name, register, version, last));
  }

  private void show(JsonNode update) {
    long next = update.path("version").asLong();
    update
        .path("bodies")
        .valueStream()
        .filter(body -> body.path("id").asText().equals(Agent.FIRST_VALUE))
        .forEach(body -> register = body.path("name").asText(Agent.FIRST_VALUE));
    if (next < version) {
      wentBack = true;
    }
    version = next;
  }

  /** One connection. */
  private final class Line implements WebSocket.Listener {
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private final StringBuilder message = new StringBuilder();
    private long acknowledged;

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
      message.append(text);
      CompletableFuture<WebSocket> handled =
          last ? handle(socket) : CompletableFuture.completedFuture(socket);
      return handled.whenComplete((_, _) -> socket.request(1));
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
      closed.complete(null);
      return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
      closed.completeExceptionally(error);
    }

    private CompletableFuture<WebSocket> handle(WebSocket socket) {
      JsonNode update = Json.read(message.toString().getBytes(UTF_8), JsonNode.class);
      message.setLength(0);
      show(update);
      long revision = update.path("revision").asLong();
      if (revision == acknowledged) {
        return CompletableFuture.completedFuture(socket);
      }
      acknowledged = revision;
      return socket
          .sendText(Json.text(Map.of("type", "applied", "revision", revision)), true)
          .whenComplete(
              (_, failure) -> {
                if (failure != null) {
                  closed.completeExceptionally(failure);
                }
              });
    }
  }
}
