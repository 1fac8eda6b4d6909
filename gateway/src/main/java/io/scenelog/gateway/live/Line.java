package io.scenelog.gateway.live;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.netty.channel.ChannelHandlerContext;
import io.scenelog.contracts.Json;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.ServerWebSocket;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** A WebSocket that a thread of its own writes to, one message at a time. */
final class Line {
  /** The close code that tells a page not to try again. */
  private static final short REFUSED = 4403;

  /** A close frame holds 123 bytes of reason, and these are ASCII. */
  private static final int REASON_CHARACTERS = 123;

  /** A page that takes nothing, or answers no ping, for this long is dropped. */
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private final ServerWebSocket socket;
  private final ChannelHandlerContext wire;
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private volatile long heardAt = System.nanoTime();

  Line(ServerWebSocket socket, ChannelHandlerContext wire) {
    this.socket = socket;
    this.wire = wire;
    socket.pongHandler(_ -> heardAt = System.nanoTime());
    socket.closeHandler(_ -> closed.complete(true)).exceptionHandler(_ -> drop());
  }

  void onReceipt(Consumer<Receipt> listener) {
    socket.textMessageHandler(
        text -> {
          try {
            listener.accept(Objects.requireNonNull(Json.MAPPER.readValue(text, Receipt.class)));
          } catch (JsonProcessingException | NullPointerException e) {
            refuse(
                "Send {\"type\": \"applied\" or \"failed\", \"revision\": N}, and nothing else.");
          }
        });
  }

  void onClose(Runnable listener) {
    var _ = closed.thenRun(listener);
  }

  /** Returns once the operating system has taken it, so nothing piles up for a slow page. */
  void send(Update update) throws InterruptedException, ExecutionException, TimeoutException {
    socket
        .writeTextMessage(Json.text(update))
        .toCompletionStage()
        .toCompletableFuture()
        .get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
  }

  void ping() throws TimeoutException {
    if (System.nanoTime() - heardAt > PATIENCE.toNanos()) {
      throw new TimeoutException();
    }
    socket.writePing(Buffer.buffer());
  }

  void refuse(String reason) {
    String ascii = reason.replaceAll("[^ -~]", "?");
    socket.close(REFUSED, ascii.substring(0, Math.min(ascii.length(), REASON_CHARACTERS)));
  }

  /** An orderly close would wait for the page to read what it has been sent. */
  void drop() {
    var _ = wire.close();
  }
}
