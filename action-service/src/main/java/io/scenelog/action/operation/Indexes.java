package io.scenelog.action.operation;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.scenelog.action.grounding.Lexicon;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.view.Layout;
import io.scenelog.journal.Settled;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Projection;
import java.util.List;
import java.util.Optional;

/**
 * What is worked out from a whole manifest: made on first use, handed on from each version to the
 * next, and dropped with the manifest. It only saves time, so decisions stay pure.
 */
public final class Indexes implements Projection {
  /**
   * After a larger edit the lexicon is made again when it is needed, and the edit does not wait.
   */
  private static final int MOST_EVENTS_FOLLOWED = 2_000;

  private final Cache<Manifest, Lexicon> lexicons = byIdentity();
  private final Cache<Manifest, Layout> layouts = byIdentity();

  public Lexicon lexicon(Manifest scene) {
    return lexicons.get(scene, Lexicon::of);
  }

  public Layout layout(Manifest scene) {
    return layouts.get(scene, _ -> new Layout(scene.bodies()));
  }

  @Override
  public void project(Settled settled, Index index) {
    List<ManifestEvent> events = settled.manifestEvents();
    if (!events.isEmpty()) {
      follow(settled.before().manifest(), events, settled.after().manifest());
    }
  }

  @Override
  public boolean prompt() {
    return true;
  }

  /** Hands on what is known of one manifest to the one that the events lead to. */
  public void follow(Manifest before, List<ManifestEvent> events, Manifest after) {
    Lexicon lexicon = lexicons.asMap().remove(before);
    if (lexicon != null && events.size() <= MOST_EVENTS_FOLLOWED) {
      lexicons.put(after, lexicon.following(before, events, after));
    }
    Layout layout = layouts.asMap().remove(before);
    if (layout != null
        && events.stream()
            .flatMap(event -> event.bodyKey().stream())
            .allMatch(key -> place(before, key).equals(place(after, key)))) {
      layouts.put(after, layout);
    }
  }

  private static Optional<List<Object>> place(Manifest scene, BodyKey key) {
    return scene.bodies().find(key).map(body -> List.of(body.group(), body.geometry().bounds()));
  }

  private static <V> Cache<Manifest, V> byIdentity() {
    return Caffeine.newBuilder().weakKeys().executor(Runnable::run).build();
  }
}
