package io.scenelog.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonTest {
  @Test
  void anyKeyThatIsWrittenCanBeReadAgain() {
    String emoji = Character.toString(0x1F600);
    for (String key :
        List.of(emoji, emoji.substring(0, 1), emoji.substring(1), "k".repeat(100_000))) {
      JsonNode value = Json.tree(Map.of(key, 1));
      assertThat(Json.read(Json.bytes(value), JsonNode.class)).isEqualTo(value);
    }
  }
}
