package io.scenelog.scene.merge;

import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Ancestor;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.journal.Scene;
import io.scenelog.journal.index.Index;
import io.scenelog.scene.version.Versions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** How far a version of a scene has taken in each scene, itself included. */
record Ancestry(Map<SceneName, Long> versions) {
  static Ancestry of(SceneName scene, Manifest manifest) {
    var versions = new TreeMap<SceneName, Long>();
    takenIn(manifest).forEach(ancestor -> versions.put(ancestor.scene(), ancestor.version()));
    versions.put(scene, manifest.version());
    return new Ancestry(versions);
  }

  static List<Ancestor> takenIn(Manifest manifest) {
    return manifest.itemsOf(Ancestor.class).toList();
  }

  /** The latest version that both scenes have taken in; an empty one if they are unrelated. */
  static Manifest commonAncestor(Index index, Scene ours, Scene theirs) {
    Ancestry mine = of(ours.name(), ours.manifest());
    Ancestry other = of(theirs.name(), theirs.manifest());
    Manifest base = Manifest.EMPTY;
    var known = new Ancestry(Map.of());
    // One of the two scenes' own versions nearly always covers the rest, which are then not read.
    for (SceneName scene :
        Stream.concat(Stream.of(theirs.name(), ours.name()), mine.versions.keySet().stream())
            .distinct()
            .toList()) {
      long shared = Math.min(mine.version(scene), other.version(scene));
      if (shared > known.version(scene)) {
        Manifest candidate = Versions.replay(index, scene, shared);
        if (of(scene, candidate).weight() > known.weight()) {
          base = candidate;
          known = of(scene, candidate);
        }
      }
    }
    return base;
  }

  long version(SceneName scene) {
    return versions.getOrDefault(scene, 0L);
  }

  /** A version weighs more than any that it descends from. */
  private long weight() {
    return versions.values().stream().mapToLong(Long::longValue).sum();
  }
}
