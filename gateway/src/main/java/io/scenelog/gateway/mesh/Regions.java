package io.scenelog.gateway.mesh;

import io.scenelog.contracts.graph.Graphs;
import io.scenelog.contracts.graph.MapRegions;
import io.scenelog.contracts.graph.RebuildSolid;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.gateway.call.ToolCalls;
import io.scenelog.gateway.http.Exchange;
import io.scenelog.journal.Journal;
import java.util.Map;

/** Serves each triangle's region and deviation, so that a page can colour a reconstruction. */
public final class Regions {
  private static final Map<String, String> HEADERS =
      Map.of("Content-Type", "application/octet-stream", "Cache-Control", "no-store");

  private final Journal journal;

  public Regions(Journal journal) {
    this.journal = journal;
  }

  public void ofSession(Exchange exchange) {
    var scene = new SceneName(exchange.pathPart("scene"));
    String session = exchange.query("session").orElse("");
    boolean deviations = exchange.query("deviations").map(Boolean::parseBoolean).orElse(false);
    // The page may have run its pass through another gateway.
    exchange.after(
        journal
            .catchUp()
            .thenApplyAsync(
                _ ->
                    RebuildSolid.of(
                        journal
                            .scene(scene)
                            .state(Graphs.class)
                            .workable(session, journal.scene(scene).manifest())),
                ToolCalls.BLOCKING)
            .thenCompose(
                fits ->
                    exchange.channel().whileThere(journal.run(new MapRegions(fits, deviations))))
            .thenApplyAsync(map -> journal.blobs().file(map.blob()), ToolCalls.BLOCKING)
            .whenCompleteAsync((_, _) -> {}, exchange.channel().thread()),
        file -> exchange.show(file, HEADERS));
  }
}
