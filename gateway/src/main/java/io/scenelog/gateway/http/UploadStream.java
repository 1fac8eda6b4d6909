package io.scenelog.gateway.http;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.gateway.call.Channel;
import io.scenelog.gateway.file.SceneFiles;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;

/** A request's body for a thread that may block. The sender is held to the pace of the reader. */
final class UploadStream extends InputStream {
  private static final int CHUNKS_AHEAD = 64;

  /** Each arrival gives a chunk, or nothing at the end, or throws why there will be no more. */
  private final BlockingQueue<Supplier<Optional<Buffer>>> arrivals = new LinkedBlockingQueue<>();

  private final Runnable askForMore;
  private final long limitBytes;
  private ByteArrayInputStream chunk = new ByteArrayInputStream(new byte[0]);
  private long received;
  private boolean ended;

  UploadStream(HttpServerRequest request, Channel channel, long limitBytes) {
    this.limitBytes = limitBytes;
    askForMore =
        () ->
            channel
                .thread()
                .execute(
                    () -> {
                      if (!request.isEnded()) {
                        request.fetch(1);
                      }
                    });
    Runnable cutShort =
        () ->
            fail(
                new Refusal(
                    ErrorCode.INVALID_ARGUMENT,
                    "The upload broke off, so nothing was stored. Send it again."));
    var _ = channel.gone().thenRun(cutShort);
    request
        .pause()
        .handler(content -> arrivals.add(() -> Optional.of(content)))
        .endHandler(_ -> arrivals.add(Optional::empty))
        .exceptionHandler(_ -> cutShort.run())
        .fetch(CHUNKS_AHEAD);
  }

  @Override
  public int read() throws IOException {
    return fill() ? chunk.read() : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    return fill() ? chunk.read(into, offset, length) : -1;
  }

  private void fail(Refusal reason) {
    arrivals.add(
        () -> {
          throw reason;
        });
  }

  private boolean fill() throws InterruptedIOException {
    while (!ended && chunk.available() == 0) {
      try {
        arrivals.take().get().ifPresentOrElse(this::begin, () -> ended = true);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException();
      }
    }
    return !ended;
  }

  private void begin(Buffer content) {
    received += content.length();
    if (received > limitBytes) {
      throw SceneFiles.tooLarge();
    }
    chunk = new ByteArrayInputStream(content.getBytes());
    askForMore.run();
  }
}
