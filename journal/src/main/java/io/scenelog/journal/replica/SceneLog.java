package io.scenelog.journal.replica;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.Entry;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Services;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scene's state, and how far its part of the journal has been folded. */
public record SceneLog(Scene scene, Progress progress) {
  /**
   * Where the fold stands.
   *
   * @param settled how many calls have ended
   * @param greatestId of those calls
   * @param damage why the scene is stopped
   * @param restore the last restore into it
   */
  public record Progress(
      Map<Owner, Head> heads,
      long settled,
      String greatestId,
      @Nullable Failure damage,
      @Nullable Restore restore) {
    static final Progress NONE = new Progress(Map.of(), 0, "", null, null);

    /** Whether that call is newer than all that have ended, as nearly every arriving call is. */
    boolean isBefore(CallId call) {
      return greatestId.compareTo(call.value()) < 0;
    }
  }

  /** How many of an archive's calls are back. */
  public record Restore(String archive, long done, long total) {
    public boolean finished() {
      return done == total;
    }
  }

  public Head head(Owner owner) {
    return progress.heads().getOrDefault(owner, Head.START);
  }

  /** Whether a restore has begun and not ended. Until it does, the scene takes no calls. */
  public boolean restoring() {
    return progress.restore() != null && !progress.restore().finished();
  }

  /** Whether a restore would overwrite nothing. Reads and views do not count. */
  public boolean vacant(Services services) {
    return !restoring()
        && progress.damage() == null
        && services.all().stream()
            .allMatch(
                service ->
                    service.owner() == Owner.ACTION
                        || service.initial().equals(scene.states().get(service.owner())));
  }

  boolean continuedBy(Entry.Restored entry) {
    return new Restore(entry.archive(), entry.number() - 1, entry.total())
        .equals(progress.restore());
  }

  SceneLog after(Scene next, Owner owner, String outcomeHash) {
    return after(next, owner, outcomeHash, progress.restore());
  }

  /**
   * A restored call names no parent, so the head takes in the one before, and a later outcome
   * vouches for them all.
   */
  SceneLog after(Scene next, Owner owner, String recordHash, Entry.Restored entry) {
    String chained = Sha256.hex((head(owner).hash() + recordHash).getBytes(UTF_8));
    return after(next, owner, chained, new Restore(entry.archive(), entry.number(), entry.total()));
  }

  private SceneLog after(Scene next, Owner owner, String headHash, @Nullable Restore restore) {
    var heads = new EnumMap<Owner, Head>(Owner.class);
    heads.putAll(progress.heads());
    heads.put(owner, head(owner).then(headHash));
    return new SceneLog(
        next, new Progress(heads, progress.settled(), progress.greatestId(), null, restore));
  }

  /** With one more call ended. */
  SceneLog counting(CallId call) {
    String greatest = progress.isBefore(call) ? call.value() : progress.greatestId();
    return new SceneLog(
        scene,
        new Progress(progress.heads(), progress.settled() + 1, greatest, null, progress.restore()));
  }

  SceneLog stopped(Failure damage) {
    return new SceneLog(
        scene,
        new Progress(
            progress.heads(),
            progress.settled(),
            progress.greatestId(),
            damage,
            progress.restore()));
  }
}
