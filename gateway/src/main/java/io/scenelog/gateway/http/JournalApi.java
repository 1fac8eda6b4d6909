package io.scenelog.gateway.http;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.history.RecordedCall;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.gateway.call.Channel;
import io.scenelog.gateway.call.ToolCalls;
import io.scenelog.gateway.file.FreeSpace;
import io.scenelog.journal.Journal;
import io.scenelog.journal.Subscription;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** The routes that work on the journal itself: its live feed, its check, and archives. */
public final class JournalApi {
  /**
   * A follower that falls this far behind is hung up on, so that it cannot fill the server's
   * memory.
   */
  private static final int BACKLOG_BYTES = 2 * Limits.REQUEST_BYTES;

  private final Journal journal;
  private final Path scratch;

  private interface Slow<T> {
    T run() throws IOException;
  }

  public JournalApi(Journal journal, Path dataFolder) {
    this.journal = journal;
    scratch = dataFolder.resolve("cache/incoming");
  }

  /** Streams the scene's calls as they end, one line of JSON each. */
  public void follow(Exchange exchange) {
    var scene = new SceneName(exchange.pathPart("scene"));
    Channel channel = exchange.channel();
    HttpServerResponse response =
        exchange.request().response().setChunked(true).setWriteQueueMaxSize(BACKLOG_BYTES);
    Subscription feed =
        journal.follow(
            settled -> {
              if (settled.call().scene().equals(scene) && !settled.housekeeping()) {
                channel.thread().execute(() -> writeLine(exchange, settled.recorded()));
              }
            });
    var _ =
        channel
            .gone()
            .thenRun(feed::close)
            .thenRun(exchange.atExpiry(() -> exchange.request().connection().close()));
    response
        .putHeader("Content-Type", "application/x-ndjson")
        .putHeader("Cache-Control", "no-store")
        .writeHead();
  }

  public void verify(Exchange exchange) {
    Optional<SceneName> only = only(exchange);
    answer(
        exchange,
        () -> journal.archives().verify(only),
        found -> exchange.reply(200, Json.bytes(found)));
  }

  /**
   * The archive is made whole before any of it is sent, so a failure is an error and never a short
   * file.
   */
  public void backUp(Exchange exchange) {
    Optional<SceneName> only = only(exchange);
    Path file = newScratchFile();
    Runnable delete = () -> ToolCalls.BLOCKING.execute(() -> file.toFile().delete());
    exchange.request().response().endHandler(_ -> delete.run());
    answer(
        exchange,
        () -> journal.archives().backUp(only, file),
        _ -> exchange.attach(file, "scenelog.zip"));
  }

  public void restore(Exchange exchange) {
    var content = new UploadStream(exchange.request(), exchange.channel(), Long.MAX_VALUE);
    long expectedBytes = exchange.declaredBytes();
    answer(
        exchange,
        () -> {
          Path file = newScratchFile();
          try {
            Files.copy(FreeSpace.under(scratch).admitting(content, expectedBytes), file);
            return journal.archives().restore(file);
          } finally {
            Files.deleteIfExists(file);
          }
        },
        restored -> exchange.reply(200, Json.bytes(restored)));
  }

  private static void writeLine(Exchange exchange, RecordedCall call) {
    HttpServerResponse response = exchange.request().response();
    if (response.closed() || response.writeQueueFull()) {
      exchange.request().connection().close();
    } else {
      response.write(Buffer.buffer(Json.bytes(call)).appendString("\n"));
    }
  }

  private Path newScratchFile() {
    return scratch.resolve(UUID.randomUUID() + ".zip");
  }

  private static Optional<SceneName> only(Exchange exchange) {
    return exchange.query("scene").map(SceneName::new);
  }

  private static <T> void answer(Exchange exchange, Slow<T> work, Consumer<T> reply) {
    CompletableFuture<T> done =
        CompletableFuture.supplyAsync(
            () -> {
              try {
                return work.run();
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            },
            ToolCalls.BLOCKING);
    exchange.after(done.whenCompleteAsync((_, _) -> {}, exchange.channel().thread()), reply);
  }
}
