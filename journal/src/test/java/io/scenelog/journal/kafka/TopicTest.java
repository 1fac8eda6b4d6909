package io.scenelog.journal.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TopicTest {
  @Test
  void takingTurnsVisitsEveryPartitionOnce() {
    for (int partitions = 1; partitions <= 64; partitions++) {
      var topic = new Topic("jobs", partitions);
      assertThat(IntStream.range(-3, partitions - 3).mapToObj(topic::partitionInTurn))
          .containsExactlyInAnyOrderElementsOf(topic.allPartitions());
    }
  }

  @Test
  void aBurstOfThreeJobsReachesBothOfTwoWorkersThatHoldAHalfEach() {
    var topic = new Topic("jobs", 24);
    for (int first = 0; first < 24; first++) {
      assertThat(
              IntStream.range(first, first + 3)
                  .map(turn -> topic.partitionInTurn(turn).partition() / 12))
          .contains(0, 1);
    }
  }
}
