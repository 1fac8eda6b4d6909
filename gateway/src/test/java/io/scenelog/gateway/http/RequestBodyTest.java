package io.scenelog.gateway.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.vertx.core.buffer.Buffer;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class RequestBodyTest {
  @Test
  void aBodyNestedTooDeeplyToBeKeptOnRecordIsRefused() {
    assertThat(RequestBody.parse(nested(Limits.REQUEST_DEPTH)).isArray()).isTrue();
    assertThatThrownBy(() -> RequestBody.parse(nested(Limits.REQUEST_DEPTH + 1)))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("maximum allowed (100)");
  }

  @Test
  void aRepeatedKeyOrTextAfterTheObjectIsRefused() {
    assertThatThrownBy(() -> RequestBody.parse(Buffer.buffer("{\"a\":1,\"a\":2}")))
        .isInstanceOf(Refusal.class);
    assertThatThrownBy(() -> RequestBody.parse(Buffer.buffer("{} {}"))).isInstanceOf(Refusal.class);
  }

  @Test
  void anActorWhoStallsLargeCallsHoldsUpOnlyItsOwn() {
    var allowance = new Allowance();
    allowance.draw("slow", Limits.REQUEST_BYTES_OF_AN_ACTOR - 150_000);
    RequestBody stalled = received(allowance, "slow", 100_000);
    assertThatThrownBy(received(allowance, "slow", 100_000).json()::join)
        .hasMessageContaining("You have too many large calls");
    assertThat(received(allowance, "other", 100_000).json()).isNotDone();
    stalled.release();
    assertThat(received(allowance, "slow", 150_000).json()).isNotDone();
  }

  @Test
  void largeCallsShareAnAllowanceThatSmallOnesDoNotNeed() {
    var allowance = new Allowance();
    for (int mebibyte = 0; mebibyte < Limits.REQUEST_BYTES_OF_A_GATEWAY >> 20; mebibyte++) {
      allowance.draw("actor " + mebibyte, 1 << 20);
    }
    assertThatThrownBy(received(allowance, "late", 100_000).json()::join)
        .hasMessageContaining("The server has too many large calls");
    assertThat(received(allowance, "late", 60_000).json()).isNotDone();
    allowance.giveBack("actor 0", 1 << 20);
    RequestBody admitted = received(allowance, "late", 100_000);
    admitted.end();
    assertThat(admitted.json()).succeedsWithin(Duration.ofSeconds(30));
  }

  private static RequestBody received(Allowance allowance, String actor, int bytes) {
    var body = new RequestBody(allowance, actor);
    body.add(Buffer.buffer(" ".repeat(bytes)));
    return body;
  }

  private static Buffer nested(int levels) {
    return Buffer.buffer("[".repeat(levels) + "]".repeat(levels));
  }
}
