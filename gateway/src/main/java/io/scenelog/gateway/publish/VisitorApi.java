package io.scenelog.gateway.publish;

import static io.scenelog.contracts.error.ErrorCode.FORBIDDEN;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.scene.Included;
import io.scenelog.contracts.view.Visitor;
import io.scenelog.gateway.call.Answer;
import io.scenelog.gateway.call.Caller;
import io.scenelog.gateway.call.Channel;
import io.scenelog.gateway.call.ToolCalls;
import io.scenelog.gateway.http.Exchange;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** All that a link's visitor may call: to look, to act on a view of their own, and to ask. */
public final class VisitorApi {
  private static final String GET_SCENE = "get_scene";
  private static final String EXPORT_SCENE = "export_scene";
  private static final List<String> VIEW_TOOLS = List.of("run_actions", "ask_scene", "get_view");
  private static final List<String> OTHER_TOOLS = List.of("search_scene", GET_SCENE);

  /** The name on record for a visitor who gives none, and so has no view. */
  private static final String GUEST = "guest";

  private final Links links;
  private final ToolCalls calls;

  public VisitorApi(Links links, ToolCalls calls) {
    this.links = links;
    this.calls = calls;
  }

  public void callTool(Exchange exchange) {
    String tool = exchange.pathPart("tool");
    CompletableFuture<JsonNode> body = exchange.body();
    answer(
        exchange,
        tool,
        (link, channel) ->
            body.thenCompose(
                    sent ->
                        calls.call(
                            channel,
                            link.scene().value(),
                            tool,
                            confined(link, exchange, tool, sent)))
                .thenApply(VisitorApi::withoutPaths),
        exchange::reply);
  }

  /** The published version as a file. Like any viewer's, it is written to no folder. */
  public void download(Exchange exchange) {
    answer(
        exchange,
        EXPORT_SCENE,
        (link, channel) -> {
          if (!link.publication().allowDownload()) {
            throw new Refusal(
                FORBIDDEN,
                "This scene was published without allowDownload. Ask whoever sent the link for the file.");
          }
          ObjectNode arguments =
              Json.MAPPER
                  .createObjectNode()
                  .put("format", exchange.query("format").orElse("step"))
                  .put("atVersion", link.publication().version());
          return calls.call(channel, link.scene().value(), EXPORT_SCENE, arguments);
        },
        answer -> {
          if (answer instanceof Answer.Done(var _, StoredFile file) && file != null) {
            exchange.after(
                calls.localCopy(exchange.channel(), file),
                content -> exchange.attach(content, file.name()));
          } else {
            exchange.reply(answer);
          }
        });
  }

  /** Once the link is known to be open, whatever is refused is on its scene's record. */
  private void answer(
      Exchange exchange,
      String tool,
      BiFunction<Link, Channel, CompletableFuture<Answer>> work,
      Consumer<Answer> reply) {
    Channel own = exchange.channel();
    exchange.after(
        links
            .open(exchange.pathPart("secret"))
            .thenCompose(
                link -> {
                  var channel =
                      new Channel(
                          Caller.of(visitor(link, exchange), link.scene()),
                          own.address(),
                          own.thread(),
                          own.gone());
                  return CompletableFuture.completedFuture(link)
                      .thenCompose(_ -> work.apply(link, channel))
                      .exceptionallyCompose(
                          refused -> calls.refuse(channel, link.scene().value(), tool, refused));
                })
            .whenCompleteAsync((_, _) -> {}, own.thread()),
        reply);
  }

  /** The arguments, held to the visitor's own view and to the published version. */
  private static JsonNode confined(Link link, Exchange exchange, String tool, JsonNode sent) {
    if (!VIEW_TOOLS.contains(tool) && !OTHER_TOOLS.contains(tool)) {
      throw new Refusal(
          FORBIDDEN,
          "A published link allows only %s and %s.",
          String.join(", ", VIEW_TOOLS),
          String.join(", ", OTHER_TOOLS));
    }
    if (!(sent instanceof ObjectNode arguments)) {
      return sent;
    }
    if (VIEW_TOOLS.contains(tool)) {
      Refusal.check(
          exchange.query("visitor").isPresent(),
          "Add ?visitor=NAME to the address, with a name that nobody else would pick. It names your own view.");
      return arguments.put("view", visitor(link, exchange).view().value());
    }
    if (tool.equals(GET_SCENE)) {
      long version = link.publication().version();
      boolean otherLinks =
          arguments
              .path("include")
              .valueStream()
              .anyMatch(kind -> kind.asText().equalsIgnoreCase(Included.Kind.PUBLICATIONS.name()));
      if (otherLinks || arguments.path("atVersion").asLong(version) != version) {
        throw new Refusal(
            FORBIDDEN,
            "A published link opens version %d alone, and no other publication.",
            version);
      }
      return arguments.put("atVersion", version);
    }
    return arguments;
  }

  private static Visitor visitor(Link link, Exchange exchange) {
    return new Visitor(link.publication().id(), exchange.query("visitor").orElse(GUEST));
  }

  private static Answer withoutPaths(Answer answer) {
    return answer instanceof Answer.Done done
        ? new Answer.Done(done.json().without("outputDir"), null)
        : answer;
  }
}
