package io.scenelog.journal.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.contracts.job.JobOrder;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FairTurnsTest {
  private final BlockingQueue<String> started = new LinkedBlockingQueue<>();
  private final FairTurns turns =
      new FairTurns(
          order -> {
            started.add(order.type());
            return new CompletableFuture<>();
          },
          2);

  @Test
  void anActorsLongQueueWaitsWhileAnothersJobStartsAtOnce() throws InterruptedException {
    List<CompletableFuture<byte[]>> greedy =
        IntStream.range(0, 4).mapToObj(n -> run("greedy", "g" + n)).toList();
    var _ = run("modest", "m");
    assertThat(started).containsExactly("g0", "g1", "m");
    started.clear();
    greedy.get(2).cancel(true);
    greedy.get(0).cancel(true);
    assertThat(started.poll(20, TimeUnit.SECONDS)).isEqualTo("g3");
  }

  private CompletableFuture<byte[]> run(String actor, String name) {
    return turns.run(new JobOrder(name, new byte[0], Duration.ZERO, actor));
  }
}
