package io.scenelog.gateway.http;

import io.scenelog.contracts.Limits;
import io.scenelog.gateway.call.Channel;
import io.scenelog.gateway.call.ToolCalls;

/** The routes under {@code /api/scenes}. */
public final class Api {
  private final ToolCalls calls;

  public Api(ToolCalls calls) {
    this.calls = calls;
  }

  public void callTool(Exchange exchange) {
    Channel channel = exchange.channel();
    String scene = exchange.pathPart("scene");
    String tool = exchange.pathPart("tool");
    exchange.after(
        exchange
            .body()
            .thenCompose(arguments -> calls.call(channel, scene, tool, arguments))
            .exceptionallyCompose(unreadable -> calls.refuse(channel, scene, tool, unreadable)),
        exchange::reply);
  }

  public void upload(Exchange exchange) {
    var content = new UploadStream(exchange.request(), exchange.channel(), Limits.FILE_BYTES);
    exchange.after(
        calls.upload(
            exchange.channel(),
            exchange.pathPart("scene"),
            exchange.pathPart("name"),
            content,
            exchange.declaredBytes()),
        exchange::reply);
  }

  public void download(Exchange exchange) {
    String name = exchange.pathPart("name");
    exchange.after(
        calls.download(exchange.channel(), exchange.pathPart("scene"), name),
        content -> exchange.attach(content, name));
  }
}
