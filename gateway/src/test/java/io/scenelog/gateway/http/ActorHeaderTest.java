package io.scenelog.gateway.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.scenelog.contracts.file.Percent;
import org.junit.jupiter.api.Test;

class ActorHeaderTest {
  @Test
  void aNameSurvivesAsUtf8OrPercentEncoded() {
    String name = "Zoë 蓋 +100%";
    assertThat(ActorHeader.caller(new String(name.getBytes(UTF_8), ISO_8859_1)).actor())
        .isEqualTo(name);
    assertThat(ActorHeader.caller("UTF-8''" + Percent.encode(name)).actor()).isEqualTo(name);
    assertThat(ActorHeader.caller(null).actor()).isEqualTo("local");
  }

  @Test
  void aGarbledOrEndlessNameIsRefused() {
    assertThatThrownBy(() -> ActorHeader.caller("Zoë")).hasMessageContaining("not UTF-8");
    assertThatThrownBy(() -> ActorHeader.caller("a".repeat(201))).hasMessageContaining("1 to 200");
  }
}
