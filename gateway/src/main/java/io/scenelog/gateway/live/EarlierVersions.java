package io.scenelog.gateway.live;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.scene.ReadManifest;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.gateway.call.ToolCalls;
import io.scenelog.gateway.http.Exchange;
import io.scenelog.journal.Journal;
import io.scenelog.journal.Reply;
import java.util.Collection;
import java.util.Objects;

/** Serves the bodies of any version, in the form that a snapshot has them. */
public final class EarlierVersions {
  private final Journal journal;
  private final ToolCalls calls;

  private record Version(long version, Collection<Body> bodies) {}

  public EarlierVersions(Journal journal, ToolCalls calls) {
    this.journal = journal;
    this.calls = calls;
  }

  public void answer(Exchange exchange) {
    var read = new ReadManifest(Long.parseLong(exchange.pathPart("version")));
    Call call =
        journal.newCall(
            new SceneName(exchange.pathPart("scene")),
            exchange.channel().caller().actor(),
            Catalog.of(read),
            Json.tree(read),
            null,
            null);
    exchange.after(
        calls
            .counted(
                exchange.channel(),
                false,
                () ->
                    exchange
                        .channel()
                        .whileThere(journal.submit(call))
                        .thenApplyAsync(EarlierVersions::bodies, ToolCalls.BLOCKING))
            .whenCompleteAsync((_, _) -> {}, exchange.channel().thread()),
        json -> exchange.reply(200, json));
  }

  private static byte[] bodies(Reply reply) {
    if (reply.failure() != null) {
      throw new Refusal(reply.failure());
    }
    Manifest manifest =
        Json.read(Objects.requireNonNull(reply.result()), ReadManifest.Result.class).manifest();
    return Json.bytes(new Version(manifest.version(), manifest.bodies().all()));
  }
}
