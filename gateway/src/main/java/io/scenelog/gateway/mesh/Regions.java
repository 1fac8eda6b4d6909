package io.scenelog.gateway.mesh;

import io.scenelog.contracts.graph.Graphs;
import io.scenelog.contracts.graph.MapRegions;
import io.scenelog.contracts.graph.RebuildSolid;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.gateway.call.Channel;
import io.scenelog.gateway.call.ToolCalls;
import io.scenelog.gateway.http.Exchange;
import io.scenelog.journal.Journal;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Serves each triangle's region and deviation, so that a page can colour a reconstruction. */
public final class Regions {
  private static final Map<String, String> HEADERS =
      Map.of("Content-Type", "application/octet-stream", "Cache-Control", "no-store");

  private final Journal journal;
  private final ToolCalls calls;

  public Regions(Journal journal, ToolCalls calls) {
    this.journal = journal;
    this.calls = calls;
  }

  public void ofSession(Exchange exchange) {
    var scene = new SceneName(exchange.pathPart("scene"));
    String session = exchange.query("session").orElse("");
    boolean deviations = exchange.query("deviations").map(Boolean::parseBoolean).orElse(false);
    Channel channel = exchange.channel();
    exchange.after(
        calls
            .counted(channel, true, () -> map(channel, scene, session, deviations))
            .whenCompleteAsync((_, _) -> {}, channel.thread()),
        file -> exchange.show(file, HEADERS));
  }

  private CompletableFuture<Path> map(
      Channel channel, SceneName scene, String session, boolean deviations) {
    // The page may have run its pass through another gateway.
    return journal
        .catchUp()
        .thenApplyAsync(
            _ ->
                RebuildSolid.of(
                    journal
                        .scene(scene)
                        .state(Graphs.class)
                        .workable(session, journal.scene(scene).manifest())),
            ToolCalls.BLOCKING)
        .thenCompose(fits -> channel.whileThere(journal.run(new MapRegions(fits, deviations))))
        .thenApplyAsync(map -> journal.blobs().file(map.blob()), ToolCalls.BLOCKING);
  }
}
