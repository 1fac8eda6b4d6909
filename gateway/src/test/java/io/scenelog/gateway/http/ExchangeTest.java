package io.scenelog.gateway.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.vertx.core.buffer.Buffer;
import org.junit.jupiter.api.Test;

class ExchangeTest {
  @Test
  void aBodyNestedTooDeeplyToBeKeptOnRecordIsRefused() {
    assertThat(Exchange.parse(nested(Limits.REQUEST_DEPTH)).isArray()).isTrue();
    assertThatThrownBy(() -> Exchange.parse(nested(Limits.REQUEST_DEPTH + 1)))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("maximum allowed (100)");
  }

  @Test
  void aRepeatedKeyOrTextAfterTheObjectIsRefused() {
    assertThatThrownBy(() -> Exchange.parse(Buffer.buffer("{\"a\":1,\"a\":2}")))
        .isInstanceOf(Refusal.class);
    assertThatThrownBy(() -> Exchange.parse(Buffer.buffer("{} {}"))).isInstanceOf(Refusal.class);
  }

  private static Buffer nested(int levels) {
    return Buffer.buffer("[".repeat(levels) + "]".repeat(levels));
  }
}
