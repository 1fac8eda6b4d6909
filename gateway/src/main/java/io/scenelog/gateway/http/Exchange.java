package io.scenelog.gateway.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.Percent;
import io.scenelog.contracts.schema.Excerpt;
import io.scenelog.gateway.call.Answer;
import io.scenelog.gateway.call.Caller;
import io.scenelog.gateway.call.Channel;
import io.scenelog.gateway.call.Failures;
import io.vertx.core.Context;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.ServerWebSocket;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.RoutingContext;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One request and its reply. */
public final class Exchange {
  static final String JSON = "application/json";
  static final String PROBLEM = "application/problem+json";

  private final RoutingContext context;
  private final Channel channel;
  private final Allowance largeBodies;

  Exchange(RoutingContext context, Caller caller, String address, Allowance largeBodies) {
    this.context = context;
    this.largeBodies = largeBodies;
    Context loop = context.vertx().getOrCreateContext();
    var gone = new CompletableFuture<Boolean>();
    context.response().closeHandler(_ -> gone.complete(true));
    channel = new Channel(caller, address, task -> loop.runOnContext(_ -> task.run()), gone);
  }

  public Channel channel() {
    return channel;
  }

  public Optional<String> query(String name) {
    return Optional.ofNullable(context.request().getParam(name));
  }

  public Optional<String> header(String name) {
    return Optional.ofNullable(request().getHeader(name));
  }

  public void replyHeader(String name, String value) {
    context.response().putHeader(name, value);
  }

  public String pathPart(String name) {
    return Objects.requireNonNull(context.pathParam(name));
  }

  HttpServerRequest request() {
    return context.request();
  }

  /** The body as JSON, or a refusal. An empty body is an empty object. */
  public CompletableFuture<JsonNode> body() {
    var body = new RequestBody(largeBodies, channel.caller().actor());
    context.addBodyEndHandler(_ -> body.release());
    var _ = channel.gone().thenRun(body::release);
    body.expect(declaredBytes());
    request().handler(body::add).endHandler(_ -> body.end()).resume();
    return body.json();
  }

  /** The length that the request gives for its body, or 0. */
  long declaredBytes() {
    return header("Content-Length").map(Long::parseLong).orElse(0L);
  }

  /** Goes on once a step is done, and answers with a problem if either fails. */
  public <T extends @Nullable Object> void after(CompletionStage<T> step, Consumer<T> next) {
    var _ =
        step.thenAccept(next)
            .exceptionally(
                thrown -> {
                  channel.thread().execute(() -> context.fail(thrown));
                  return null;
                });
  }

  public void reply(int status, byte[] json) {
    send(context, status, JSON, json);
  }

  /** Ends a feed when its caller's token expires. It gives what calls that off. */
  Runnable atExpiry(Runnable end) {
    Instant expires = channel.caller().grant().expires();
    if (expires.equals(Instant.MAX)) {
      return () -> {};
    }
    long timer =
        context
            .vertx()
            .setTimer(
                Math.max(1, Duration.between(Instant.now(), expires).toMillis()), _ -> end.run());
    return () -> context.vertx().cancelTimer(timer);
  }

  public void accepted() {
    context.response().setStatusCode(202).end();
  }

  public void reply(Answer answer) {
    switch (answer) {
      case Answer.Done done -> reply(200, Json.bytes(done.json()));
      case Answer.Failed(Failure failure) -> problem(context, failure.code().httpStatus(), failure);
    }
  }

  /** Sends a file that a browser will save and never show, whatever it holds. */
  public void attach(Path content, String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    String plainName = name.replaceAll("[^A-Za-z0-9 ._-]", "_");
    context
        .response()
        .putHeader("Content-Type", "application/octet-stream")
        .putHeader(
            "Content-Disposition",
            "attachment; filename=\"" + plainName + "\"; filename*=UTF-8''" + Percent.encode(name))
        .putHeader("Content-Security-Policy", "sandbox; default-src 'none'")
        .putHeader("Cache-Control", "no-store")
        .sendFile(content.toString())
        .onFailure(context::fail);
  }

  /** Sends a file for a browser to use. */
  public void show(Path content, Map<String, String> headers) {
    context.response().headers().addAll(headers);
    context.response().sendFile(content.toString()).onFailure(context::fail);
  }

  /** Lets other sites put this reply in a frame. */
  public void allowFraming() {
    context.response().headers().remove("X-Frame-Options").remove("Cross-Origin-Resource-Policy");
  }

  /** Hands over the socket, and the channel under it. */
  public void upgrade(BiConsumer<ServerWebSocket, ChannelHandlerContext> opened) {
    Refusal.check(
        ActorHeader.opensSocket(request()), "This address is a WebSocket. Open it as one.");
    ChannelHandlerContext wire = ((ConnectionBase) request().connection()).channelHandlerContext();
    request()
        .toWebSocket()
        .onSuccess(
            socket -> {
              Runnable forget = atExpiry(socket::close);
              socket.endHandler(_ -> forget.run());
              opened.accept(socket, wire);
            })
        .onFailure(_ -> context.fail(400));
  }

  /** Answers any request that failed outside a tool call, or that no route took. */
  public static void failed(RoutingContext context) {
    if (context.response().headWritten() || context.response().closed()) {
      return;
    }
    int status = context.statusCode();
    Throwable thrown = context.failure();
    if ((status >= 400 && status < 500) || thrown == null) {
      Failure failure = unrouted(context, status);
      problem(context, status == 405 ? status : failure.code().httpStatus(), failure);
    } else {
      Failure failure = Failures.of(thrown);
      problem(context, failure.code().httpStatus(), failure);
    }
  }

  private static Failure unrouted(RoutingContext context, int status) {
    String path = Excerpt.of(String.valueOf(context.request().path()));
    return switch (status) {
      case 400 ->
          new Failure(
              ErrorCode.INVALID_ARGUMENT,
              "The request is malformed. Check its Host header, and percent-encode the names in its address.");
      case 405 ->
          new Failure(
              ErrorCode.INVALID_ARGUMENT,
              "%s does not take %s. /q/openapi lists the methods."
                  .formatted(path, context.request().method()));
      default ->
          new Failure(
              ErrorCode.NOT_FOUND,
              "There is nothing at %s. /q/openapi lists the addresses.".formatted(path));
    };
  }

  private static void problem(RoutingContext context, int status, Failure failure) {
    ObjectNode problem =
        failure
            .problem()
            .put("status", status)
            .put("title", HttpResponseStatus.valueOf(status).reasonPhrase());
    if (failure.code().passing()) {
      context.response().putHeader("Retry-After", "1");
    }
    send(context, status, PROBLEM, Json.bytes(problem));
  }

  private static void send(RoutingContext context, int status, String type, byte[] content) {
    HttpServerResponse response = context.response();
    if (!response.closed()) {
      response
          .setStatusCode(status)
          .putHeader("Content-Type", type)
          .putHeader("Cache-Control", "no-store")
          .end(Buffer.buffer(content));
    }
    // Many clients read no reply until they have sent all, so the rest of a refused body is
    // dropped.
    if (!context.request().isEnded()) {
      context.request().handler(_ -> {}).resume();
    }
  }
}
