package io.scenelog.contracts.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.UserJson;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class JsonRpcFuzzTest {
  static Stream<byte[]> message() {
    return Stream.of(
            "{'jsonrpc': '2.0', 'id': 1, 'method': 'ping'}",
            "[{'jsonrpc': '2.0', 'method': 'a'}, {'jsonrpc': '2.0', 'id': 'b', 'result': {}}, {'id': 1.5}, []]")
        .map(text -> text.replace('\'', '"').getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest
  void message(byte[] line) {
    try {
      Optional<JsonNode> answer =
          JsonRpc.answer(
                  UserJson.reader(Json.MAPPER, Limits.REQUEST_TOKENS).readTree(line),
                  message ->
                      CompletableFuture.completedFuture(
                          Optional.of(JsonRpc.result(message.path("id"), message))))
              .join();
      assertThat(
              answer.stream()
                  .flatMap(json -> json.isArray() ? json.valueStream() : Stream.of(json)))
          .allMatch(json -> JsonRpc.kindOf(json) == JsonRpc.Kind.RESPONSE);
    } catch (IOException malformed) {
      assertThat(UserJson.fault(malformed)).isNotBlank();
    }
  }
}
