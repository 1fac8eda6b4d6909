package io.scenelog.gateway.call;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QuotasTest {
  private final Quotas quotas = new Quotas();
  private final CompletableFuture<Answer> pending = new CompletableFuture<>();

  @Test
  void aGreedyActorIsToldWhenToRetryWhileOthersAndItsQuickCallsGoOn() {
    IntStream.range(0, Limits.JOBS_OF_AN_ACTOR)
        .forEach(_ -> assertThat(send("greedy", "execute_script")).isNotDone());
    assertThatThrownBy(() -> send("greedy", "execute_script"))
        .isInstanceOfSatisfying(
            Refusal.class,
            busy -> assertThat(busy.failure().facts()).containsKey("retryAfterSeconds"));
    assertThat(List.of(send("modest", "execute_script"), send("greedy", "get_scene")))
        .noneMatch(CompletableFuture::isDone);
    pending.cancel(false);
    assertThat(send("greedy", "execute_script")).isDone();
  }

  @Test
  void aGatewayThatIsFullIsBusyForEveryone() {
    IntStream.range(0, Limits.CALLS_OF_A_GATEWAY)
        .forEach(actor -> assertThat(send("actor " + actor, "get_scene")).isNotDone());
    assertThatThrownBy(() -> send("late", "get_scene"))
        .hasMessageContaining("The server has too many calls");
    pending.cancel(false);
    assertThat(send("late", "get_scene")).isDone();
  }

  private CompletableFuture<Answer> send(String actor, String tool) {
    return quotas.within(actor, Quotas.needsWorker(tool), () -> pending);
  }
}
