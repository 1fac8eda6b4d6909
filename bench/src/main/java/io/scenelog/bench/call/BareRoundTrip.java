package io.scenelog.bench.call;

import io.scenelog.broker.EmbeddedBroker;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.journal.Tracing;
import io.scenelog.journal.blob.FolderBlobs;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.kafka.KafkaSettings;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.errors.WakeupException;

/**
 * The limit for our calls: an HTTP server that appends a call, reads it back, appends an outcome,
 * reads that back and answers. It has the journal's broker, topic and producer settings, and does
 * nothing else.
 */
public final class BareRoundTrip implements AutoCloseable {
  private static final byte CALL = 0;
  private static final byte OUTCOME = 1;
  private static final int HEADER_BYTES = 1 + Long.BYTES;

  private final EmbeddedBroker broker;
  private final Connection kafka;
  private final KafkaConsumer<String, byte[]> reader;
  private final Thread follower;
  private final Vertx vertx = Vertx.vertx();
  private final Map<Long, CompletableFuture<Buffer>> waiting = new ConcurrentHashMap<>();
  private final AtomicLong calls = new AtomicLong();
  private final int port;

  public BareRoundTrip(Path folder) {
    broker = EmbeddedBroker.start(folder.resolve("kafka"));
    kafka =
        Connection.open(
            new KafkaSettings(broker.clientProperties(), "bare", "bare"),
            new FolderBlobs(folder),
            Tracing.OFF);
    reader = kafka.reader();
    reader.assign(kafka.topics().journal().allPartitions());
    reader.seekToBeginning(reader.assignment());
    follower = Thread.ofPlatform().start(this::follow);
    port =
        vertx
            .createHttpServer()
            .requestHandler(this::receive)
            .listen(0, "127.0.0.1")
            .toCompletionStage()
            .toCompletableFuture()
            .join()
            .actualPort();
  }

  public int port() {
    return port;
  }

  /** The path is the scene's name. */
  private void receive(HttpServerRequest request) {
    var _ =
        request
            .body()
            .onSuccess(
                body -> {
                  long id = calls.incrementAndGet();
                  var answer = new CompletableFuture<Buffer>();
                  waiting.put(id, answer);
                  var _ =
                      Future.fromCompletionStage(answer, vertx.getOrCreateContext())
                          .onSuccess(request.response()::end);
                  byte[] record =
                      Buffer.buffer().appendByte(CALL).appendLong(id).appendBuffer(body).getBytes();
                  var _ = kafka.append(new SceneName(request.uri().substring(1)), record);
                });
  }

  private void follow() {
    try (reader) {
      while (true) {
        reader.poll(Duration.ofSeconds(1)).forEach(this::read);
      }
    } catch (WakeupException closed) {
      // The one way out of a poll.
    }
  }

  private void read(ConsumerRecord<String, byte[]> record) {
    Buffer value = Buffer.buffer(record.value());
    if (value.getByte(0) == CALL) {
      var _ = kafka.append(new SceneName(record.key()), value.setByte(0, OUTCOME).getBytes());
    } else {
      Objects.requireNonNull(waiting.remove(value.getLong(1)))
          .complete(value.slice(HEADER_BYTES, value.length()));
    }
  }

  @Override
  public void close() throws InterruptedException {
    vertx.close().toCompletionStage().toCompletableFuture().join();
    reader.wakeup();
    follower.join();
    kafka.close();
    broker.close();
  }
}
