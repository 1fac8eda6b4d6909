package io.scenelog.gateway.mcp;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.schema.ToolSchema;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.gateway.call.Answer;
import io.scenelog.gateway.call.Channel;
import io.scenelog.gateway.call.ToolCalls;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The tools and their answers, in MCP's terms. */
public final class McpTools {
  public static final String INSTRUCTIONS =
      """
      Scenelog holds CAD scenes that agents and people edit together, with every call on record. \
      Lengths are millimetres, angles degrees, Z is up, and colours are sRGB from 0 to 1. \
      Start with get_scene to learn the bodies' ids. Build with execute_script, and move files \
      with import_file and export_scene. Each tool takes an optional scene; a scene exists once \
      it is written to. A failed call changes nothing, and its detail says how to go on. \
      Give a write a requestId to make a retry safe, and expectedVersion or expectedBodies to \
      avoid writing over someone else's change.""";

  private final ToolCalls calls;

  McpTools(ToolCalls calls) {
    this.calls = calls;
  }

  static McpSchema.Tool describe(ToolSpec spec) {
    ToolSchema schema = ToolSchema.of(spec);
    String title =
        spec.name().substring(0, 1).toUpperCase(Locale.ROOT)
            + spec.name().substring(1).replace('_', ' ');
    Map<String, Object> arguments =
        Json.MAPPER.convertValue(schema.argumentsSchema(), new TypeReference<>() {});
    return McpSchema.Tool.builder(spec.name(), arguments)
        .title(title)
        .description(spec.tool().doc())
        .annotations(
            McpSchema.ToolAnnotations.builder()
                .title(title)
                .readOnlyHint(!spec.writes() && schema.outputName().isEmpty())
                .destructiveHint(spec.tool().destructive())
                .idempotentHint(!spec.writes())
                .openWorldHint(false)
                .build())
        .build();
  }

  CompletableFuture<CallToolResult> call(
      Channel channel, String defaultScene, String tool, JsonNode arguments) {
    return answer(channel, defaultScene, tool, arguments).thenCompose(this::result);
  }

  CompletableFuture<Answer> answer(
      Channel channel, String defaultScene, String tool, JsonNode arguments) {
    JsonNode scene = arguments.path("scene");
    return calls.call(
        channel, scene.isTextual() ? scene.textValue() : defaultScene, tool, arguments);
  }

  private CompletableFuture<CallToolResult> result(Answer answer) {
    ObjectNode json = answer.json();
    CallToolResult.Builder result =
        CallToolResult.builder()
            .addTextContent(Json.text(json))
            .isError(answer instanceof Answer.Failed);
    StoredFile file = answer instanceof Answer.Done done ? done.file() : null;
    if (file == null || !file.name().toLowerCase(Locale.ROOT).endsWith(".png")) {
      return CompletableFuture.completedFuture(result.structuredContent(json).build());
    }
    // Some clients drop an image that comes with structured content.
    return calls
        .content(file)
        .thenApply(
            png ->
                result
                    .addContent(
                        McpSchema.ImageContent.builder(
                                Base64.getEncoder().encodeToString(png), "image/png")
                            .build())
                    .build());
  }
}
