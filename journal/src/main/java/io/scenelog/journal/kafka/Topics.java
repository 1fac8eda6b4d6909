package io.scenelog.journal.kafka;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/**
 * The three topics. Only the journal is kept; jobs and replies are in passing.
 *
 * @param journalId Kafka's id of the journal's topic, which tells it from any other of that name
 */
public record Topics(Topic journal, Topic jobs, Topic replies, String journalId) {
  /** One broker flushes its partitions in turn, so more would only slow it. */
  private static final int PARTITIONS_ALONE = 4;

  private static final int PARTITIONS_IN_CLUSTER = 24;
  private static final int REPLICAS = 3;

  /** What a topic must take in one batch: twice the largest record, as quoting can double it. */
  private static final int BATCH_BYTES = 2 * Connection.RECORD_BYTES;

  private static final Duration PROPAGATION = Duration.ofSeconds(30);

  /**
   * Kafka's defaults lose an event log. These are set on a new journal and demanded of an existing
   * one.
   */
  private static final Map<String, String> LOSSLESS =
      Map.of(
          "retention.ms",
          "-1",
          "retention.bytes",
          "-1",
          "cleanup.policy",
          "delete",
          "unclean.leader.election.enable",
          "false");

  private static final Map<String, String> PASSING =
      Map.of("retention.ms", "3600000", "segment.ms", "600000", "segment.bytes", "67108864");

  /** Creates what is missing, and refuses a journal that could drop records. */
  static Topics prepare(Admin admin, String prefix)
      throws ExecutionException, InterruptedException {
    List<String> names = List.of(prefix + ".journal", prefix + ".jobs", prefix + ".replies");
    Set<String> existing = admin.listTopics().names().get();
    if (!existing.containsAll(names)) {
      int replicas = replicas(admin);
      int partitions = replicas == 1 ? PARTITIONS_ALONE : PARTITIONS_IN_CLUSTER;
      var durable = new HashMap<>(LOSSLESS);
      durable.putAll(
          replicas == 1 ? Map.of("flush.messages", "1") : Map.of("min.insync.replicas", "2"));
      create(
          admin,
          names.stream()
              .filter(name -> !existing.contains(name))
              .map(
                  name ->
                      new NewTopic(name, partitions, (short) replicas)
                          .configs(name.equals(names.getFirst()) ? durable : PASSING))
              .toList());
    }

    Map<String, TopicDescription> found =
        onceKnown(() -> admin.describeTopics(names).allTopicNames());
    List<TopicDescription> described =
        names.stream().map(name -> Objects.requireNonNull(found.get(name))).toList();
    checkLossless(admin, described.getFirst());
    List<Topic> topics =
        described.stream()
            .map(topic -> new Topic(topic.name(), topic.partitions().size()))
            .toList();
    return new Topics(
        topics.get(0), topics.get(1), topics.get(2), described.getFirst().topicId().toString());
  }

  /**
   * Three, unless the cluster is meant to be smaller. That few brokers are up just now is no sign
   * of that; how it keeps its own offsets is.
   */
  private static int replicas(Admin admin) throws ExecutionException, InterruptedException {
    Collection<Node> brokers = admin.describeCluster().nodes().get();
    if (brokers.size() >= REPLICAS || brokers.isEmpty()) {
      return REPLICAS;
    }
    var broker =
        new ConfigResource(ConfigResource.Type.BROKER, brokers.iterator().next().idString());
    Config config =
        Objects.requireNonNull(admin.describeConfigs(List.of(broker)).all().get().get(broker));
    return Math.min(
        REPLICAS, Integer.parseInt(config.get("offsets.topic.replication.factor").value()));
  }

  private static void create(Admin admin, List<NewTopic> topics)
      throws ExecutionException, InterruptedException {
    for (KafkaFuture<Void> created : admin.createTopics(topics).values().values()) {
      try {
        created.get();
      } catch (ExecutionException e) {
        // Another process may be starting at the same moment.
        if (!(e.getCause() instanceof TopicExistsException)) {
          throw e;
        }
      }
    }
  }

  private static void checkLossless(Admin admin, TopicDescription journal)
      throws ExecutionException, InterruptedException {
    var resource = new ConfigResource(ConfigResource.Type.TOPIC, journal.name());
    Config config =
        Objects.requireNonNull(
            onceKnown(() -> admin.describeConfigs(List.of(resource)).all()).get(resource));
    LOSSLESS.forEach(
        (name, value) ->
            demand(journal, value.equals(config.get(name).value()), name + "=" + value));
    demand(
        journal,
        Integer.parseInt(config.get("max.message.bytes").value()) >= BATCH_BYTES,
        "max.message.bytes=" + BATCH_BYTES + " or more");
    boolean replicated =
        Long.parseLong(config.get("min.insync.replicas").value()) >= 2
            && journal.partitions().getFirst().replicas().size() >= 2;
    demand(
        journal,
        replicated || config.get("flush.messages").value().equals("1"),
        "min.insync.replicas=2 with three replicas, or flush.messages=1");
  }

  private static void demand(TopicDescription journal, boolean holds, String setting) {
    if (!holds) {
      throw new IllegalStateException(
          "The topic "
              + journal.name()
              + " could lose records. Set "
              + setting
              + " on it, then start again.");
    }
  }

  /** A broker learns of a new topic a moment after its creation is confirmed. */
  private static <T> T onceKnown(Supplier<KafkaFuture<T>> request)
      throws ExecutionException, InterruptedException {
    long giveUp = System.nanoTime() + PROPAGATION.toNanos();
    while (true) {
      try {
        return request.get().get();
      } catch (ExecutionException e) {
        if (!(e.getCause() instanceof UnknownTopicOrPartitionException)
            || System.nanoTime() > giveUp) {
          throw e;
        }
        Thread.sleep(10);
      }
    }
  }
}
