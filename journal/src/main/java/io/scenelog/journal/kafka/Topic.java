package io.scenelog.journal.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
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

  /**
   * Goes through all the partitions in long strides. A group's members often hold runs of
   * neighbours, so steps of one would give a whole burst to a single member.
   */
  public TopicPartition partitionInTurn(int turn) {
    int stride = partitions / 2 + 1;
    while (BigInteger.valueOf(stride).gcd(BigInteger.valueOf(partitions)).intValue() > 1) {
      stride++;
    }
    return partition(Math.floorMod((long) turn * stride, partitions));
  }

  public List<TopicPartition> allPartitions() {
    return IntStream.range(0, partitions).mapToObj(this::partition).toList();
  }
}
