package io.scenelog.journal.replica;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Service;
import io.scenelog.journal.decide.Services;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Key;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Every scene's log: in memory while it is unsaved or in use, and otherwise in the index. */
final class SceneStore {
  /** Roughly the bodies kept in memory for scenes that are saved. */
  private static final long CACHED_WEIGHT = 2L * Limits.BODIES;

  private static final int SCENE_WEIGHT = 20;

  private final Index index;
  private final Services services;
  private final Map<SceneName, SceneLog> unsaved = new ConcurrentHashMap<>();
  private final LoadingCache<SceneName, SceneLog> saved;

  SceneStore(Index index, Services services) {
    this.index = index;
    this.services = services;
    saved =
        Caffeine.newBuilder()
            .maximumWeight(CACHED_WEIGHT)
            .weigher(
                (SceneName _, SceneLog log) ->
                    SCENE_WEIGHT + log.scene().manifest().bodies().size())
            .build(this::load);
  }

  SceneLog get(SceneName name) {
    SceneLog log = unsaved.get(name);
    return log == null ? saved.get(name) : log;
  }

  void put(SceneLog log) {
    unsaved.put(log.scene().name(), log);
  }

  List<SceneLog> unsaved() {
    return List.copyOf(unsaved.values());
  }

  /**
   * Writes the logs, and the other values with them as one. Only the states that changed are
   * written.
   */
  @SuppressWarnings(
      "ReferenceEquality") // An unchanged state is the same object, and comparing more would cost
  // its size.
  void save(List<SceneLog> logs, Map<Key, Object> others) {
    var values = new HashMap<>(others);
    for (SceneLog log : logs) {
      SceneName name = log.scene().name();
      SceneLog last = saved.getIfPresent(name);
      values.put(progressKey(name), log.progress());
      log.scene()
          .states()
          .forEach(
              (owner, state) -> {
                if (last == null || last.scene().states().get(owner) != state) {
                  values.put(stateKey(name, owner), state);
                }
              });
    }
    index.batch(batch -> values.forEach(batch::put));
    for (SceneLog log : logs) {
      saved.put(log.scene().name(), log);
      unsaved.computeIfPresent(log.scene().name(), (_, latest) -> latest == log ? null : latest);
    }
  }

  private SceneLog load(SceneName name) {
    var scene = new Scene(name, Map.of());
    for (Service<?> service : services.all()) {
      Optional<Object> stored =
          index.get(stateKey(name, service.owner()), service.stateType()).map(Object.class::cast);
      scene = scene.with(service.owner(), stored.orElseGet(service::initial));
    }
    return new SceneLog(
        scene,
        index.get(progressKey(name), SceneLog.Progress.class).orElse(SceneLog.Progress.NONE));
  }

  private static Key progressKey(SceneName name) {
    return Key.of("progress", name);
  }

  private static Key stateKey(SceneName name, Owner owner) {
    return Key.of("state", name, owner);
  }
}
