package io.scenelog.journal.replica;

import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.journal.Scene;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scene's state, and how far its part of the journal has been folded. */
public record SceneLog(Scene scene, Progress progress) {
  /**
   * Where the fold stands.
   *
   * @param settled how many calls have ended
   * @param damage why the scene is stopped
   */
  public record Progress(Map<Owner, Head> heads, long settled, @Nullable Failure damage) {
    static final Progress NONE = new Progress(Map.of(), 0, null);
  }

  public Head head(Owner owner) {
    return progress.heads().getOrDefault(owner, Head.START);
  }

  SceneLog after(Scene next, Owner owner, String outcomeHash) {
    var heads = new EnumMap<Owner, Head>(Owner.class);
    heads.putAll(progress.heads());
    heads.put(owner, head(owner).then(outcomeHash));
    return new SceneLog(next, new Progress(heads, progress.settled() + 1, null));
  }

  SceneLog afterTurningAway() {
    return new SceneLog(scene, new Progress(progress.heads(), progress.settled() + 1, null));
  }

  SceneLog stopped(Failure damage) {
    return new SceneLog(scene, new Progress(progress.heads(), progress.settled(), damage));
  }
}
