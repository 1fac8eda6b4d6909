package io.scenelog.journal.kafka;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.Envelope;
import io.scenelog.journal.Loop;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Carries results of reads and jobs to the process that waits for them. One for this process is
 * handed over directly.
 */
public final class Mailbox {
  private final Connection connection;
  private final Topic topic;
  private final String member;
  private final String address;
  private final Map<String, CompletableFuture<byte[]>> expected = new ConcurrentHashMap<>();
  private final KafkaConsumer<String, byte[]> consumer;
  private final Loop loop;
  private volatile boolean ready;

  private record Letter(
      int format, String id, @Nullable Parcel result, @Nullable Failure failure) {}

  Mailbox(Connection connection, Topic topic, String member) {
    this.connection = connection;
    this.topic = topic;
    this.member = member;
    address = member + "/" + Long.toHexString(ThreadLocalRandom.current().nextLong());
    consumer = connection.listener();
    loop = Polling.loop("journal-replies", consumer, this::receive);
  }

  /** This run of this process. */
  public String address() {
    return address;
  }

  /** Whether the address is an earlier run of this process, so that nobody waits there. */
  public boolean abandoned(String other) {
    return other.startsWith(member + "/") && !other.equals(address);
  }

  public boolean ready() {
    return ready;
  }

  /** The result that will come under that id, or its {@code Refusal}. Cancel it to stop waiting. */
  public CompletableFuture<byte[]> expect(String id) {
    var result = new CompletableFuture<byte[]>();
    expected.put(id, result);
    var _ = result.whenComplete((_, _) -> expected.remove(id));
    return result;
  }

  public CompletableFuture<Void> deliver(String to, String id, byte[] result) {
    if (to.equals(address)) {
      settle(id, waiting -> waiting.complete(result));
      return CompletableFuture.completedFuture(null);
    }
    if (Parcel.fits(result)) {
      return post(to, new Letter(Envelope.FORMAT, id, Parcel.of(result, connection.blobs()), null));
    }
    return CompletableFuture.supplyAsync(
            () -> Parcel.of(result, connection.blobs()), connection.background())
        .thenCompose(parcel -> post(to, new Letter(Envelope.FORMAT, id, parcel, null)));
  }

  public CompletableFuture<Void> deliver(String to, String id, Failure failure) {
    return post(to, new Letter(Envelope.FORMAT, id, null, failure));
  }

  void close() {
    loop.close();
  }

  private CompletableFuture<Void> post(String to, Letter letter) {
    return connection.send(topic.partition(topic.partitionOf(to)), to, Json.bytes(letter));
  }

  private void receive() {
    if (!ready) {
      TopicPartition mine = topic.partition(topic.partitionOf(address));
      consumer.assign(List.of(mine));
      consumer.seekToEnd(List.of(mine));
      consumer.position(mine);
      ready = true;
    }
    for (ConsumerRecord<String, byte[]> record : consumer.poll(Polling.WAIT)) {
      if (address.equals(record.key())) {
        open(Json.read(record.value(), Letter.class));
      }
    }
  }

  private void open(Letter letter) {
    Parcel result = letter.result();
    if (result == null) {
      settle(
          letter.id(),
          waiting ->
              waiting.completeExceptionally(new Refusal(Objects.requireNonNull(letter.failure()))));
    } else {
      settle(
          letter.id(),
          waiting ->
              waiting.completeAsync(
                  () -> result.open(connection.blobs()), connection.background()));
    }
  }

  private void settle(String id, Consumer<CompletableFuture<byte[]>> how) {
    Optional.ofNullable(expected.get(id)).ifPresent(how);
  }
}
