package io.scenelog.journal.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.utils.Utils;

/** A topic and its count of partitions. */
public record Topic(String name, int partitions) {
  /** The partition of a key, as Kafka's own partitioner would choose it. */
  public int partitionOf(String key) {
    return Utils.toPositive(Utils.murmur2(key.getBytes(UTF_8))) % partitions;
  }

  public TopicPartition partition(int index) {
    return new TopicPartition(name, index);
  }

  public List<TopicPartition> allPartitions() {
    return IntStream.range(0, partitions).mapToObj(this::partition).toList();
  }
}
