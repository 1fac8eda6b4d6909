package io.scenelog.action.operation;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.scenelog.action.grounding.Lexicon;
import io.scenelog.contracts.manifest.Difference;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.view.Layout;
import io.scenelog.journal.Scene;
import io.scenelog.journal.Settled;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Projection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What is worked out from a whole manifest: made on first use, handed on from each version to the
 * next, and dropped with the manifest. It only saves time, so decisions stay pure.
 */
public final class Indexes implements Projection {
  /** Bodies and items. Indexing more than this is not done while other calls wait. */
  private static final int QUICKLY_INDEXED = 2_000;

  private final Cache<Manifest, Lexicon> lexicons = byIdentity();
  private final Cache<Manifest, Layout> layouts = byIdentity();

  public Lexicon lexicon(Manifest scene) {
    return lexicons.get(scene, Lexicon::of);
  }

  public Layout layout(Manifest scene) {
    return layouts.get(scene, _ -> new Layout(scene.bodies()));
  }

  /** Goes on with a decision that needs the indexes, after making those of a large scene aside. */
  public Decision<?> onceMade(Scene scene, Function<Scene, Decision<?>> decide) {
    Manifest start = scene.manifest();
    if (start.bodies().size() <= QUICKLY_INDEXED || lexicons.getIfPresent(start) != null) {
      return decide.apply(scene);
    }
    return Decision.query(
        _ -> List.of(lexicon(start), layout(start)),
        (now, _) -> {
          if (lexicons.getIfPresent(now.manifest()) == null) {
            follow(Difference.between(start, now.manifest()));
          }
          return widened(decide.apply(now));
        });
  }

  @SuppressWarnings("unchecked") // A decision only gives its result, so any is one of Object.
  private static Decision<Object> widened(Decision<?> decision) {
    return (Decision<Object>) decision;
  }

  @Override
  public void project(Settled settled, Index index) {
    List<ManifestEvent> events = settled.manifestEvents();
    if (!events.isEmpty() && events.size() <= QUICKLY_INDEXED) {
      follow(Difference.by(events, settled.before().manifest(), settled.after().manifest()));
    }
  }

  @Override
  public boolean prompt() {
    return true;
  }

  /** Hands on what is known of one manifest to the other. */
  public void follow(Difference change) {
    Lexicon lexicon = taken(lexicons, change.from());
    if (lexicon != null) {
      lexicons.put(change.to(), lexicon.following(change));
    }
    Layout layout = taken(layouts, change.from());
    if (layout != null && change.keeps(body -> List.of(body.group(), body.geometry().bounds()))) {
      layouts.put(change.to(), layout);
    }
  }

  /** Leaves alone one that is still being made, since removing that would wait for it. */
  public static <V> @Nullable V taken(Cache<Manifest, V> cache, Manifest scene) {
    return cache.getIfPresent(scene) == null ? null : cache.asMap().remove(scene);
  }

  private static <V> Cache<Manifest, V> byIdentity() {
    return Caffeine.newBuilder().weakKeys().executor(Runnable::run).build();
  }
}
