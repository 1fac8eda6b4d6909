package io.scenelog.journal.kafka;

import io.scenelog.contracts.log.SceneName;
import io.scenelog.journal.Tracing;
import io.scenelog.journal.blob.Blobs;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.DescribeConsumerGroupsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.apache.kafka.common.errors.InvalidReplicationFactorException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** One process's clients of Kafka and the blob store, which all its roles share. */
public final class Connection implements AutoCloseable {
  /** A larger value goes to the blob store, and the record names it. */
  public static final int RECORD_BYTES = 256 << 10;

  private static final Map<String, Object> DURABLE_SENDS =
      Map.of(
          "acks",
          "all",
          "enable.idempotence",
          true,
          "linger.ms",
          0,
          "batch.size",
          128 << 10,
          "max.in.flight.requests.per.connection",
          1,
          "request.timeout.ms",
          5_000,
          "delivery.timeout.ms",
          20_000,
          "max.block.ms",
          5_000,
          "metadata.max.idle.ms",
          Long.MAX_VALUE / 2,
          "retry.backoff.ms",
          20);

  private final KafkaSettings settings;
  private final Blobs blobs;
  private final Tracing tracing;
  private final Admin admin;
  private final Topics topics;
  private final KafkaProducer<String, byte[]> producer;
  private final ExecutorService background =
      Executors.newCachedThreadPool(
          Thread.ofPlatform().name("journal-task-", 0).daemon().factory());
  private final Mailbox mailbox;
  private volatile BooleanSupplier mayAppend = () -> true;

  /** Kafka is not there, or not all there, and may be later. */
  public static final class Unreachable extends IllegalStateException {
    Unreachable(String message, Throwable cause) {
      super(message, cause);
    }
  }

  private Connection(
      KafkaSettings settings, Blobs blobs, Tracing tracing, Admin admin, Topics topics) {
    this.settings = settings;
    this.blobs = blobs;
    this.tracing = tracing;
    this.admin = admin;
    this.topics = topics;
    producer =
        new KafkaProducer<>(
            settings.with(DURABLE_SENDS), new StringSerializer(), new ByteArraySerializer());
    // With the topics' metadata at hand, a send never blocks its thread.
    try {
      Stream.of(topics.journal(), topics.jobs(), topics.replies())
          .forEach(topic -> producer.partitionsFor(topic.name()));
    } catch (KafkaException e) {
      producer.close(Duration.ZERO);
      throw e;
    }
    mailbox = new Mailbox(this, topics.replies(), settings.member());
  }

  /** Connects, and creates the topics if need be. What it throws has a message for the user. */
  public static Connection open(KafkaSettings settings, Blobs blobs, Tracing tracing) {
    Admin admin = null;
    try {
      admin =
          Admin.create(
              settings.with(
                  Map.of(
                      "retry.backoff.ms",
                      20,
                      "request.timeout.ms",
                      5_000,
                      "default.api.timeout.ms",
                      15_000)));
      return new Connection(
          settings, blobs, tracing, admin, Topics.prepare(admin, settings.topicPrefix()));
    } catch (ExecutionException | InterruptedException | KafkaException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      String message =
          "Kafka at "
              + settings.clientProperties().get("bootstrap.servers")
              + " cannot be used: "
              + explanation(cause);
      // Its name may not resolve yet, or too few of its brokers may be up.
      boolean passing =
          cause instanceof RetriableException
              || cause instanceof InvalidReplicationFactorException
              || message.contains("No resolvable bootstrap");
      if (admin != null) {
        admin.close(Duration.ZERO);
      }
      throw passing ? new Unreachable(message, e) : new IllegalStateException(message, e);
    }
  }

  /** Kafka's own message often leaves the reason, such as a certificate's fault, to its cause. */
  private static String explanation(Throwable failure) {
    return failure.getCause() == null
        ? String.valueOf(failure.getMessage())
        : failure.getMessage() + ": " + failure.getCause().getMessage();
  }

  public Topics topics() {
    return topics;
  }

  public Blobs blobs() {
    return blobs;
  }

  public Tracing tracing() {
    return tracing;
  }

  /** Those of the groups in which no process is working. */
  public List<String> groupsWithoutMembers(List<String> groups) {
    if (groups.isEmpty()) {
      return groups;
    }
    var described =
        admin
            .describeConsumerGroups(
                groups.stream().map(this::groupId).toList(),
                new DescribeConsumerGroupsOptions().timeoutMs(5_000))
            .describedGroups();
    return groups.stream()
        .filter(group -> !hasMembers(Objects.requireNonNull(described.get(groupId(group)))))
        .toList();
  }

  private static boolean hasMembers(KafkaFuture<ConsumerGroupDescription> group) {
    try {
      return !group.toCompletionStage().toCompletableFuture().join().members().isEmpty();
    } catch (CompletionException e) {
      if (e.getCause() instanceof GroupIdNotFoundException) {
        return false;
      }
      throw new Unreachable("Kafka does not answer: " + e.getMessage(), e);
    }
  }

  private String groupId(String group) {
    return settings.topicPrefix() + "." + group;
  }

  public Mailbox mailbox() {
    return mailbox;
  }

  /** Fails every append to the journal at a time when that says no. */
  public void appendOnlyIf(BooleanSupplier room) {
    mayAppend = room;
  }

  /** Threads for whatever may block. */
  public Executor background() {
    return background;
  }

  /**
   * Appends to the journal. It completes on the producer's own thread, once the record is durable.
   */
  public CompletableFuture<Void> append(SceneName scene, byte[] record) {
    if (!mayAppend.getAsBoolean()) {
      return CompletableFuture.failedFuture(new KafkaException("The journal has no room"));
    }
    return send(
        topics.journal().partition(topics.journal().partitionOf(scene.value())),
        scene.value(),
        record);
  }

  public CompletableFuture<Void> send(TopicPartition to, String key, byte[] value) {
    var sent = new CompletableFuture<Void>();
    try {
      var _ =
          producer.send(
              new ProducerRecord<>(to.topic(), to.partition(), key, value),
              (_, failure) -> {
                if (failure == null) {
                  sent.complete(null);
                } else {
                  sent.completeExceptionally(failure);
                }
              });
    } catch (KafkaException | IllegalStateException closedOrBroken) {
      sent.completeExceptionally(closedOrBroken);
    }
    return sent;
  }

  /** The offset after the last durable record of each of the journal's partitions. */
  public CompletableFuture<long[]> journalEnds() {
    List<TopicPartition> partitions = topics.journal().allPartitions();
    return admin
        .listOffsets(
            partitions.stream()
                .collect(Collectors.toMap(partition -> partition, _ -> OffsetSpec.latest())))
        .all()
        .toCompletionStage()
        .toCompletableFuture()
        .thenApply(
            ends ->
                partitions.stream()
                    .mapToLong(partition -> Objects.requireNonNull(ends.get(partition)).offset())
                    .toArray());
  }

  /** A consumer that is in no group, and must be told where to start. */
  public KafkaConsumer<String, byte[]> reader() {
    return consumer(Map.of("auto.offset.reset", "none"));
  }

  /**
   * A reader of records in passing. If those at its place have expired, it goes on from the end.
   */
  KafkaConsumer<String, byte[]> listener() {
    return consumer(Map.of("auto.offset.reset", "latest"));
  }

  /** A static member of a group, whose share goes to the others within seconds of its death. */
  public KafkaConsumer<String, byte[]> member(String group) {
    return consumer(
        Map.of(
            "group.id",
            groupId(group),
            "group.instance.id",
            settings.member(),
            // The other protocol leaves the session's length to the broker, whose default is 45 s.
            "group.protocol",
            "classic",
            // Also how long a join waits for a coordinator that has stopped answering.
            "max.poll.interval.ms",
            60_000,
            "session.timeout.ms",
            6_000,
            "heartbeat.interval.ms",
            1_000,
            "partition.assignment.strategy",
            CooperativeStickyAssignor.class.getName(),
            "auto.offset.reset",
            "earliest"));
  }

  private KafkaConsumer<String, byte[]> consumer(Map<String, Object> particular) {
    var properties =
        settings.with(
            Map.of(
                "enable.auto.commit",
                false,
                "allow.auto.create.topics",
                false,
                "retry.backoff.ms",
                20,
                "request.timeout.ms",
                5_000,
                "max.poll.records",
                2_000));
    properties.putAll(particular);
    return new KafkaConsumer<>(properties, new StringDeserializer(), new ByteArrayDeserializer());
  }

  @Override
  public void close() {
    mailbox.close();
    producer.close(Duration.ofSeconds(5));
    admin.close(Duration.ZERO);
  }
}
