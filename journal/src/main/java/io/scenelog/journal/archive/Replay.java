package io.scenelog.journal.archive;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.journal.Settled;
import io.scenelog.journal.decide.Services;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.kafka.Polling;
import io.scenelog.journal.kafka.Topic;
import io.scenelog.journal.replica.Codec;
import io.scenelog.journal.replica.Replica;
import io.scenelog.journal.replica.ReplicaListener;
import io.scenelog.journal.replica.SceneLog;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/**
 * A second replica, folded from the journal's first record into a scratch index. Damage ends it
 * with a refusal.
 */
final class Replay implements AutoCloseable, ReplicaListener {
  /** Saving lets go of the scenes that have gone quiet. */
  private static final int RECORDS_BETWEEN_SAVES = 500_000;

  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final Connection connection;
  private final Optional<SceneName> only;
  private final Consumer<Settled> onSettled;
  private final Index index = Index.scratch();
  private final Replica replica;
  private final KafkaConsumer<String, byte[]> consumer;
  private final List<TopicPartition> partitions;
  private final Queue<Settled> news = new ArrayDeque<>();
  private long records;

  Replay(
      Connection connection,
      Services services,
      Optional<SceneName> only,
      Consumer<Settled> onSettled) {
    this.connection = connection;
    this.only = only;
    this.onSettled = onSettled;
    replica = new Replica(index, services, new Codec(connection.blobs()), List.of());
    replica.listen(this);
    Topic topic = connection.topics().journal();
    partitions =
        only.map(scene -> List.of(topic.partition(topic.partitionOf(scene.value()))))
            .orElse(topic.allPartitions());
    consumer = connection.reader();
    consumer.assign(partitions);
    partitions.forEach(partition -> consumer.seek(partition, 0));
  }

  SceneLog log(SceneName scene) {
    return replica.log(scene);
  }

  /** Folds all that is durable now. */
  void readToEnd() {
    long[] ends =
        connection
            .journalEnds()
            .exceptionally(
                _ -> {
                  throw silence();
                })
            .join();
    long giveUp = System.nanoTime() + PATIENCE.toNanos();
    while (partitions.stream()
        .anyMatch(partition -> consumer.position(partition) < ends[partition.partition()])) {
      for (ConsumerRecord<String, byte[]> record : consumer.poll(Polling.WAIT)) {
        fold(record);
        giveUp = System.nanoTime() + PATIENCE.toNanos();
      }
      if (System.nanoTime() - giveUp > 0) {
        throw silence();
      }
    }
  }

  @Override
  public void settled(Settled settled, String hash) {
    // Passed on outside the fold, which would swallow a failure.
    news.add(settled);
  }

  @Override
  public void close() {
    consumer.close();
    index.close();
  }

  private static Refusal silence() {
    return new Refusal(
        UNAVAILABLE, "Kafka stopped answering while the journal was read. Try again.");
  }

  private void fold(ConsumerRecord<String, byte[]> record) {
    if (only.isPresent() && !only.get().value().equals(record.key())) {
      return;
    }
    var scene = new SceneName(record.key());
    replica.fold(record.partition(), record.offset(), scene, record.value());
    Failure damage = replica.log(scene).progress().damage();
    if (damage != null) {
      throw new Refusal(new Failure(ErrorCode.UNREADABLE_FILE, damage.detail()));
    }
    for (Settled settled = news.poll(); settled != null; settled = news.poll()) {
      onSettled.accept(settled);
    }
    if (++records % RECORDS_BETWEEN_SAVES == 0) {
      replica.checkpoint();
    }
  }
}
