package io.scenelog.scene.version;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.journal.index.Index;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.LongFunction;

/**
 * Old manifests that were read lately, from one keyframe up to the next. They share their
 * structure, so moving along a large scene's history costs only the steps from the nearest of them.
 */
final class Waypoints {
  private static final int VERSIONS_APART = 32;

  /** Roughly the bodies kept. A keyframe weighs twice its size, for the changes that follow it. */
  private static final int WEIGHT = Limits.BODIES;

  private static final int LEAST_WEIGHT = 256;

  private static final Cache<Stretch, Waypoints> RECENT =
      Caffeine.newBuilder()
          .maximumWeight(WEIGHT)
          .weigher((Stretch _, Waypoints kept) -> kept.weight())
          .expireAfterAccess(Duration.ofMinutes(1))
          .scheduler(Scheduler.systemScheduler())
          .build();

  private final ConcurrentNavigableMap<Long, Manifest> byVersion = new ConcurrentSkipListMap<>();

  private record Stretch(Index index, SceneName scene, long keyframe) {}

  private Waypoints(Manifest keyframe) {
    byVersion.put(keyframe.version(), keyframe);
  }

  static Waypoints from(Index index, SceneName scene, long keyframe, LongFunction<Manifest> read) {
    return RECENT.get(
        new Stretch(index, scene, keyframe), _ -> new Waypoints(read.apply(keyframe)));
  }

  Manifest atOrBefore(long version) {
    return Objects.requireNonNull(byVersion.floorEntry(version)).getValue();
  }

  void pass(Manifest manifest) {
    if (manifest.version() % VERSIONS_APART == 0) {
      byVersion.putIfAbsent(manifest.version(), manifest);
    }
  }

  private int weight() {
    return Math.max(
        LEAST_WEIGHT,
        2 * Objects.requireNonNull(byVersion.firstEntry()).getValue().bodies().size());
  }
}
