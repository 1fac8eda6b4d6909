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
import io.modelcontextprotocol.spec.HttpHeaders;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.mcp.JsonRpc;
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
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** {@code POST /mcp}: carries JSON-RPC messages to the SDK's stateless server and back. */
public final class McpEndpoint {
  private static final String CLIENT = "client";

  /** What one request's address and connection say. */
  private record Client(Channel channel, String scene, Set<Toolset> toolsets) {
    Client on(Channel other) {
      return new Client(other, scene, toolsets);
    }
  }

  private final McpTools tools;
  private final Transport transport = new Transport();
  private final Cancellations cancellations = new Cancellations();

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
            .handle(
                (sent, unreadable) -> {
                  if (unreadable == null) {
                    receive(exchange, client, sent);
                  } else {
                    reject(exchange, null, Failures.of(unreadable));
                  }
                  return exchange;
                }),
        _ -> {});
  }

  private void receive(Exchange exchange, Client client, JsonNode sent) {
    boolean greeting = sent.path("method").asText().equals(McpSchema.METHOD_INITIALIZE);
    String revision =
        exchange.header(HttpHeaders.PROTOCOL_VERSION).orElse(JsonRpc.REVISIONS.getLast());
    if (greeting) {
      exchange.replyHeader(HttpHeaders.MCP_SESSION_ID, UUID.randomUUID().toString());
    } else if (!JsonRpc.REVISIONS.contains(revision)) {
      // A client of a later revision takes this answer as its cue to send initialize.
      reject(
          exchange,
          sent,
          new Failure(
              ErrorCode.INVALID_ARGUMENT,
              "This server does not speak MCP %s. Send initialize, with one of %s."
                  .formatted(Excerpt.of(revision), String.join(", ", JsonRpc.REVISIONS))));
      return;
    }
    Optional<String> session = exchange.header(HttpHeaders.MCP_SESSION_ID);
    int status =
        JsonRpc.isBatch(sent) || JsonRpc.kindOf(sent) != JsonRpc.Kind.MALFORMED ? 200 : 400;
    exchange.after(
        JsonRpc.answer(sent, message -> dispatch(client, session, message)),
        answer ->
            answer.ifPresentOrElse(
                json -> exchange.reply(status, Json.bytes(json)), exchange::accepted));
  }

  /** Of the notifications, only a cancellation concerns a server that keeps no session. */
  private CompletableFuture<Optional<JsonNode>> dispatch(
      Client client, Optional<String> session, ObjectNode message) {
    if (message.has("id")) {
      return session
          .map(
              known ->
                  cancellations.during(
                      client.channel(),
                      known,
                      message.get("id"),
                      channel -> respond(client.on(channel), message)))
          .orElseGet(() -> respond(client, message))
          .thenApply(Optional::of);
    }
    if (message.get("method").textValue().equals(JsonRpc.CANCELLED)) {
      session.ifPresent(
          known -> cancellations.cancel(client.channel(), known, message.at("/params/requestId")));
    }
    return CompletableFuture.completedFuture(Optional.empty());
  }

  private CompletableFuture<JsonNode> respond(Client client, ObjectNode request) {
    JsonNode id = request.get("id");
    String method = request.get("method").textValue();
    JsonNode params = request.path("params");
    String tool = params.path("name").asText();
    JsonNode arguments =
        params.hasNonNull("arguments") ? params.get("arguments") : Json.MAPPER.createObjectNode();
    // The SDK would turn these away itself, with no code and no record.
    if (method.equals(McpSchema.METHOD_TOOLS_CALL)
        && (!arguments.isObject() || Catalog.findOffered(tool).isEmpty())) {
      return tools
          .answer(client.channel(), client.scene(), tool, arguments)
          .thenApply(
              refused ->
                  JsonRpc.error(id, JsonRpc.INVALID_PARAMS, ((Answer.Failed) refused).failure()));
    }
    JsonNode misfit =
        JsonRpc.error(
            id, JsonRpc.INVALID_PARAMS, "The params do not fit " + Excerpt.of(method) + ".");
    // The tools come on one page, so no cursor is one that this server gave.
    if ((method.equals(McpSchema.METHOD_TOOLS_LIST) && params.hasNonNull("cursor"))
        || (method.equals(McpSchema.METHOD_INITIALIZE) && !params.isObject())) {
      return CompletableFuture.completedFuture(misfit);
    }
    var call =
        new JSONRPCRequest(
            method,
            id.isTextual() ? id.textValue() : id.numberValue(),
            params.isMissingNode() ? null : params);
    return Mono.defer(
            () ->
                transport
                    .handler()
                    .handleRequest(McpTransportContext.create(Map.of(CLIENT, client)), call))
        .map(Json::tree)
        .onErrorReturn(IllegalArgumentException.class, misfit)
        .toFuture()
        .thenApply(Objects::requireNonNull);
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

  /** Turns away a whole request. What was sent is null if it could not be read. */
  private static void reject(Exchange exchange, @Nullable JsonNode sent, Failure failure) {
    int code =
        sent == null && failure.code() == ErrorCode.INVALID_ARGUMENT
            ? JsonRpc.PARSE_ERROR
            : JsonRpc.INVALID_REQUEST;
    exchange.reply(
        failure.code().httpStatus(),
        Json.bytes(JsonRpc.error(sent == null ? null : sent.get("id"), code, failure)));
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
    public List<String> protocolVersions() {
      return JsonRpc.REVISIONS;
    }

    @Override
    public Mono<Void> closeGracefully() {
      return Mono.empty();
    }
  }
}
