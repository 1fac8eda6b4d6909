package io.scenelog.scene.merge;

import io.scenelog.contracts.history.Conflict;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.journal.Scene;
import io.scenelog.journal.index.Index;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/**
 * Finds what others have changed again since the versions to undo changed it. Values alone do not
 * tell: another actor may have come to the same value, or to the old one. A body's version leads to
 * the edit before, so only the later edits of these bodies are read.
 */
final class Overwrites {
  private final Index index;
  private final Scene scene;
  private final NavigableMap<Long, Version> undone;
  private final Map<Long, Version> later = new HashMap<>();

  private Overwrites(Index index, Scene scene, NavigableMap<Long, Version> undone) {
    this.index = index;
    this.scene = scene;
    this.undone = undone;
  }

  static List<Conflict> find(Index index, Scene scene, NavigableMap<Long, Version> undone) {
    var oldest = new TreeMap<BodyKey, Long>();
    undone.forEach(
        (number, version) ->
            version.change().bodies().forEach(key -> oldest.putIfAbsent(key, number)));
    var overwrites = new Overwrites(index, scene, undone);
    var conflicts = new ArrayList<Conflict>();
    oldest.forEach(
        (key, since) ->
            scene
                .manifest()
                .bodies()
                .find(key)
                .ifPresent(body -> overwrites.trace(body, since, conflicts)));
    return conflicts;
  }

  /** Goes back through a body's edits, and notes who has set each property on the way. */
  private void trace(Body body, long since, List<Conflict> conflicts) {
    var setters = new HashMap<String, Set<String>>();
    for (long number = body.version(); number >= since; ) {
      Version version = version(number);
      if (undone.containsKey(number)) {
        setters.forEach(
            (property, actors) -> {
              if (version.changed(body.key()).contains(property)
                  && !actors.equals(Set.of(version.actor()))) {
                conflicts.add(new Conflict(body.id(), null, property));
              }
            });
      } else if (version.standing()) {
        for (String property : version.changed(body.key())) {
          setters.computeIfAbsent(property, _ -> new HashSet<>()).add(version.actor());
        }
      }
      number = version.change().from().bodies().find(body.key()).map(Body::version).orElse(0L);
    }
  }

  private Version version(long number) {
    Version known = undone.get(number);
    return known != null
        ? known
        : later.computeIfAbsent(number, _ -> Version.read(index, scene.name(), number));
  }
}
