package io.scenelog.journal.decide;

import io.scenelog.contracts.tool.Owner;
import io.scenelog.journal.Loop;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.kafka.Polling;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/**
 * This process's place in one service's consumer group. The group only says whose partitions are
 * whose: their records come through the replica, so this consumer stays paused.
 */
public final class Membership implements AutoCloseable, ConsumerRebalanceListener {
  private final Owner owner;
  private final Supplier<CompletableFuture<Void>> catchUp;
  private final Decider decider;
  private final KafkaConsumer<String, byte[]> consumer;
  private final Set<Decider.Share> gained = new HashSet<>();
  private final Loop loop;
  private CompletableFuture<Void> caughtUp = new CompletableFuture<>();
  private volatile boolean settled;

  public Membership(
      Connection connection,
      Owner owner,
      Supplier<CompletableFuture<Void>> catchUp,
      BooleanSupplier mayJoin,
      Decider decider) {
    this.owner = owner;
    this.catchUp = catchUp;
    this.decider = decider;
    String group = group(owner);
    consumer = connection.member(group);
    consumer.subscribe(List.of(connection.topics().journal().name()), this);
    loop = Polling.loop("group-" + group, consumer, mayJoin, this::poll);
  }

  public static String group(Owner owner) {
    return owner.name().toLowerCase(Locale.ROOT);
  }

  /** Whether it has joined, and is deciding all that it was given. */
  public boolean settled() {
    return settled;
  }

  @Override
  public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
    consumer.pause(partitions);
    partitions.forEach(partition -> consumer.seek(partition, 0));
    gained.addAll(shares(partitions));
    caughtUp = catchUp.get();
  }

  @Override
  public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
    gained.removeAll(shares(partitions));
    decider.disown(shares(partitions));
  }

  @Override
  public void close() {
    loop.close();
  }

  /** A new owner first reads all that the last one wrote, so as not to decide it again. */
  private void poll() {
    var _ = consumer.poll(Duration.ofMillis(settled && gained.isEmpty() ? 250 : 10));
    if (caughtUp.isCompletedExceptionally()) {
      caughtUp = catchUp.get();
    } else if (caughtUp.isDone()) {
      if (!gained.isEmpty()) {
        decider.own(gained);
        gained.clear();
      }
      settled = true;
    }
  }

  private Set<Decider.Share> shares(Collection<TopicPartition> partitions) {
    return partitions.stream()
        .map(partition -> new Decider.Share(owner, partition.partition()))
        .collect(Collectors.toSet());
  }
}
