package io.scenelog.gateway.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.vertx.core.buffer.Buffer;
import java.time.Duration;
import java.util.concurrent.Semaphore;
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
  void largeCallsShareAnAllowanceThatSmallOnesDoNotNeed() {
    var allowance = new Semaphore(150_000);
    RequestBody first = received(allowance, 100_000);
    assertThat(first.json()).succeedsWithin(Duration.ofSeconds(30));
    assertThatThrownBy(received(allowance, 100_000).json()::join)
        .hasMessageContaining("too many large calls");
    assertThat(received(allowance, 60_000).json()).isCompleted();
    first.release();
    assertThat(allowance.availablePermits()).isEqualTo(150_000);
  }

  private static RequestBody received(Semaphore allowance, int bytes) {
    var body = new RequestBody(allowance);
    body.add(Buffer.buffer(" ".repeat(bytes)));
    body.end();
    return body;
  }

  private static Buffer nested(int levels) {
    return Buffer.buffer("[".repeat(levels) + "]".repeat(levels));
  }
}
