package io.scenelog.gateway.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.view.Publication;
import io.scenelog.contracts.view.ViewEvent;
import io.scenelog.contracts.view.Views;
import io.scenelog.gateway.call.ToolCalls;
import io.scenelog.journal.Journal;
import io.scenelog.journal.Settled;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Key;
import java.util.concurrent.CompletableFuture;

/** Finds the publication behind a link's secret, by the secret's hash. */
public final class Links {
  private final Journal journal;
  private final LoadingCache<BlobHash, Manifest> manifests;

  private record Place(SceneName scene, String publicationId) {}

  public Links(Journal journal) {
    this.journal = journal;
    manifests =
        Caffeine.newBuilder()
            .maximumWeight(2L * Limits.BODIES)
            .weigher((BlobHash _, Manifest manifest) -> manifest.bodies().size())
            .build(blob -> Json.read(journal.blobs().read(blob), Manifest.class));
  }

  /** Keeps the table of links. A withdrawn one stays in it, and leads to no publication. */
  public static void project(Settled settled, Index index) {
    for (Event event : settled.events()) {
      if (event instanceof ViewEvent.Published(Publication publication)) {
        index.put(key(publication.link()), new Place(settled.call().scene(), publication.id()));
      }
    }
  }

  /**
   * Fails with {@code not_found} unless the link is open. Another gateway may have made or
   * withdrawn it a moment ago, so this one catches up first. It completes on a thread that may
   * block.
   */
  public CompletableFuture<Link> open(String secret) {
    return journal
        .catchUp()
        .thenApplyAsync(
            _ -> {
              Place place =
                  journal
                      .index()
                      .get(key(BlobHash.of(secret.getBytes(UTF_8))), Place.class)
                      .orElseThrow(Publication::withdrawn);
              Publication publication =
                  journal
                      .scene(place.scene())
                      .state(Views.class)
                      .publications()
                      .get(place.publicationId());
              if (publication == null) {
                throw Publication.withdrawn();
              }
              return new Link(place.scene(), publication, manifests.get(publication.manifest()));
            },
            ToolCalls.BLOCKING);
  }

  private static Key key(BlobHash link) {
    return Key.of("links", link);
  }
}
