package io.scenelog.gateway.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.AsyncToolSpecification;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.schema.Excerpt;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.contracts.tool.Toolset;
import io.scenelog.gateway.call.Answer;
import io.scenelog.gateway.call.Channel;
import io.scenelog.gateway.call.Failures;
import io.scenelog.gateway.call.ToolCalls;
import io.scenelog.gateway.http.Exchange;
import io.scenelog.gateway.http.Release;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** {@code POST /mcp}: carries JSON-RPC messages to the SDK's stateless server and back. */
public final class McpEndpoint {
  private static final String CLIENT = "client";

  /** What one request's address and connection say. */
  private record Client(Channel channel, String scene, Set<Toolset> toolsets) {}

  private final McpTools tools;
  private final Transport transport = new Transport();

  public McpEndpoint(ToolCalls calls) {
    tools = new McpTools(calls);
    McpServer.async(transport)
        .serverInfo("scenelog", Release.VERSION)
        .instructions(McpTools.INSTRUCTIONS)
        .capabilities(McpSchema.ServerCapabilities.builder().tools(false).build())
        .jsonMapper(new JacksonMcpJsonMapper(new ObjectMapper()))
        // Arguments are checked by the gateway, whose refusals have a code and are on record.
        .validateToolInputs(false)
        .jsonSchemaValidator(
            (_, content) -> JsonSchemaValidator.ValidationResponse.asValid(Json.text(content)))
        .addToolFilter(
            (context, tool) ->
                Mono.just(
                    client(context)
                        .toolsets()
                        .contains(Catalog.find(tool.name()).orElseThrow().tool().set())))
        .tools(Catalog.offered().stream().map(this::offer).toList())
        .build();
  }

  public void answer(Exchange exchange) {
    var client =
        new Client(
            exchange.channel(),
            exchange.query("scene").orElse(SceneName.DEFAULT.value()),
            exchange
                .query("tools")
                .map(McpEndpoint::toolsets)
                .orElseGet(() -> EnumSet.allOf(Toolset.class)));
    exchange.after(
        exchange
            .body()
            .thenAccept(message -> receive(exchange, client, message))
            .exceptionally(
                unreadable -> {
                  reject(exchange, ErrorCodes.PARSE_ERROR, Failures.of(unreadable));
                  return null;
                }),
        _ -> {});
  }

  private void receive(Exchange exchange, Client client, JsonNode message) {
    JsonNode id = message.path("id");
    boolean expectsAnswer = message.has("method") && !id.isMissingNode();
    boolean wellFormed =
        message.path("jsonrpc").asText().equals(McpSchema.JSONRPC_VERSION)
            && (!expectsAnswer
                || (message.get("method").isTextual()
                    && (id.isTextual() || id.isInt() || id.isLong())));
    if (!wellFormed) {
      String detail =
          "Send one JSON-RPC 2.0 message, with a method, and an id that is a string or a whole number.";
      reject(exchange, ErrorCodes.INVALID_REQUEST, new Failure(ErrorCode.INVALID_ARGUMENT, detail));
    } else if (expectsAnswer) {
      Object requestId = id.isTextual() ? id.textValue() : id.numberValue();
      exchange.after(
          respond(client, message.get("method").textValue(), requestId, message.path("params"))
              .toFuture(),
          response -> exchange.reply(200, Json.bytes(Objects.requireNonNull(response))));
    } else {
      // With no session, there is nothing that a notification could change.
      exchange.accepted();
    }
  }

  private Mono<JSONRPCResponse> respond(Client client, String method, Object id, JsonNode params) {
    String tool = params.path("name").asText();
    JsonNode arguments =
        params.hasNonNull("arguments") ? params.get("arguments") : Json.MAPPER.createObjectNode();
    // The SDK would turn these away itself, with no code and no record.
    if (method.equals(McpSchema.METHOD_TOOLS_CALL)
        && (!arguments.isObject() || Catalog.findOffered(tool).isEmpty())) {
      return call(client, tool, arguments).map(result -> JSONRPCResponse.result(id, result));
    }
    var request = new JSONRPCRequest(method, id, params.isMissingNode() ? null : params);
    return Mono.defer(
            () ->
                transport
                    .handler()
                    .handleRequest(McpTransportContext.create(Map.of(CLIENT, client)), request))
        .onErrorResume(
            IllegalArgumentException.class,
            _ ->
                Mono.just(
                    JSONRPCResponse.error(
                        id,
                        new JSONRPCResponse.JSONRPCError(
                            ErrorCodes.INVALID_PARAMS, "The params do not fit " + method + "."))));
  }

  private AsyncToolSpecification offer(ToolSpec spec) {
    return new AsyncToolSpecification(
        McpTools.describe(spec),
        (context, request) ->
            call(
                client(context),
                spec.name(),
                Json.tree(Objects.requireNonNullElse(request.arguments(), Map.of()))));
  }

  private Mono<CallToolResult> call(Client client, String tool, JsonNode arguments) {
    return Mono.fromFuture(tools.call(client.channel(), client.scene(), tool, arguments));
  }

  private static void reject(Exchange exchange, int rpcCode, Failure failure) {
    ObjectNode reply =
        Json.MAPPER.createObjectNode().put("jsonrpc", McpSchema.JSONRPC_VERSION).putNull("id");
    reply
        .putObject("error")
        .put("code", rpcCode)
        .put("message", failure.detail())
        .set("data", new Answer.Failed(failure).json());
    exchange.reply(failure.code().httpStatus(), Json.bytes(reply));
  }

  private static Client client(McpTransportContext context) {
    return (Client) context.get(CLIENT);
  }

  private static Set<Toolset> toolsets(String names) {
    return Arrays.stream(names.split(",", -1))
        .map(name -> toolset(name.strip()))
        .collect(Collectors.toSet());
  }

  private static Toolset toolset(String name) {
    List<Toolset> offered =
        Arrays.stream(Toolset.values()).filter(set -> set != Toolset.INTERNAL).toList();
    return offered.stream()
        .filter(set -> set.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    ErrorCode.INVALID_ARGUMENT,
                    "There is no set of tools '%s'. Choose from %s.",
                    Excerpt.of(name),
                    Json.text(offered)));
  }

  /** Receives the server's handler, which is all that the SDK asks of a stateless transport. */
  private static final class Transport implements McpStatelessServerTransport {
    private @Nullable McpStatelessServerHandler handler;

    McpStatelessServerHandler handler() {
      return Objects.requireNonNull(handler);
    }

    @Override
    public void setMcpHandler(McpStatelessServerHandler handler) {
      this.handler = handler;
    }

    @Override
    public Mono<Void> closeGracefully() {
      return Mono.empty();
    }
  }
}
