package io.scenelog.gateway.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.graph.NodeId;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.schema.ToolSchema;
import io.scenelog.contracts.selection.SelectionId;
import io.scenelog.contracts.tool.Catalog;
import io.vertx.core.buffer.Buffer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a request holds, it is taken or refused in words meant for its sender. */
class RequestFuzzTest {
  /** Each tool's name, and a value for everything that its schema lists. */
  static Stream<byte[]> arguments() {
    return Catalog.offered().stream()
        .map(
            tool ->
                Json.bytes(List.of(tool.name(), example(ToolSchema.of(tool).argumentsSchema()))));
  }

  @MethodSource
  @FuzzTest
  void arguments(byte[] body) {
    try {
      JsonNode call = RequestBody.parse(Buffer.buffer(body));
      Optional<ToolSchema> tool = Catalog.findOffered(call.path(0).asText()).map(ToolSchema::of);
      if (tool.isPresent()) {
        ObjectNode own = tool.get().check(call.path(1)).own();
        var file = new InputFile(new StoredFile("a.step", BlobHash.of(body), 1), List.of());
        tool.get().inputFiles().stream()
            .filter(own::has)
            .forEach(name -> own.set(name, Json.tree(file)));
        // A service reads it back from the journal.
        JsonNode recorded = Json.read(Json.bytes(tool.get().bind(own)), JsonNode.class);
        assertThat(Json.text(tool.get().spec().read(recorded))).isEqualTo(Json.text(recorded));
      }
    } catch (Refusal refusal) {
      assertThat(refusal.failure().code().httpStatus()).isLessThan(500);
      assertThat(refusal.getMessage()).doesNotContain("`io.scenelog", "`java.", "`com.fasterxml");
    }
  }

  static Stream<String> names() {
    return Stream.of(
        "sel:plate#face[1000003]",
        "vertex:12",
        "arm/left\\/right\\\\",
        "UTF-8''Zo%C3%AB",
        "sha256:" + "0".repeat(64));
  }

  @MethodSource
  @FuzzTest
  void names(@NotNull String text) {
    List<Function<String, ?>> parsers =
        List.of(
            SelectionId::parse,
            NodeId::parse,
            GroupPath::parse,
            BlobHash::parse,
            SceneName::new,
            BodyId::new);
    for (Function<String, ?> parser : parsers) {
      read(parser, text)
          .ifPresent(name -> assertThat((Object) parser.apply(name.toString())).isEqualTo(name));
    }
    read(ActorHeader::caller, text)
        .ifPresent(caller -> assertThat(caller.actor()).doesNotContain("\n"));
  }

  private static <T> Optional<T> read(Function<String, T> parser, String text) {
    try {
      return Optional.of(parser.apply(text));
    } catch (Refusal refusal) {
      return Optional.empty();
    }
  }

  private static Object example(JsonNode schema) {
    return switch (schema.path("type").asText()) {
      case "object" ->
          schema
              .path("properties")
              .propertyStream()
              .collect(
                  Collectors.toMap(Map.Entry::getKey, property -> example(property.getValue())));
      case "array" ->
          Collections.nCopies(
              schema.at("/items/type").asText().equals("number") ? 3 : 1,
              example(schema.path("items")));
      case "string" -> schema.at("/enum/0").asText("face:1");
      case "boolean" -> true;
      default -> Math.max(1, schema.path("minimum").asInt());
    };
  }
}
