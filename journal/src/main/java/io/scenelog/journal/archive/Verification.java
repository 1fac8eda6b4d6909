package io.scenelog.journal.archive;

import static io.scenelog.contracts.error.ErrorCode.UNREADABLE_FILE;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.history.Inventory;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.journal.Scene;
import io.scenelog.journal.Settled;
import io.scenelog.journal.decide.Services;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.replica.Replica;
import io.scenelog.journal.replica.SceneLog;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Replays the journal from nothing, and holds the live replica and the blob store to it. */
final class Verification {
  private final Set<SceneName> scenes = new TreeSet<>();
  private final NeededBlobs blobs = new NeededBlobs();
  private final Map<SceneName, Expected> awaited = new HashMap<>();
  private long calls;

  /** A live scene after so many calls. */
  private record Expected(long settled, String digest) {}

  Inventory run(
      Connection connection,
      Services services,
      Replica live,
      Runnable catchUp,
      Optional<SceneName> only)
      throws IOException {
    try (var replay = new Replay(connection, services, only, this::take)) {
      replay.readToEnd();
      // The live scenes move on, so each is noted as it stands, and compared when the replay gets
      // there.
      catchUp.run();
      for (SceneName scene : scenes) {
        SceneLog now = live.log(scene);
        awaited.put(scene, new Expected(now.progress().settled(), digest(now.scene())));
        compareIfThere(replay.log(scene).scene(), replay.log(scene).progress().settled());
      }
      replay.readToEnd();
    }
    awaited.keySet().stream().sorted().findFirst().ifPresent(Verification::differs);
    for (BlobHash blob : blobs.all()) {
      blobs.copyChecked(blob, connection.blobs(), OutputStream.nullOutputStream());
    }
    return new Inventory(scenes.size(), calls, blobs.all().size());
  }

  private void take(Settled settled) {
    calls++;
    scenes.add(settled.call().scene());
    blobs.add(settled.ended());
    compareIfThere(settled.after(), settled.number());
  }

  private void compareIfThere(Scene replayed, long settled) {
    Expected expected = awaited.get(replayed.name());
    if (expected != null && expected.settled() == settled) {
      if (!expected.digest().equals(digest(replayed))) {
        differs(replayed.name());
      }
      awaited.remove(replayed.name());
    }
  }

  private static void differs(SceneName scene) {
    throw new Refusal(
        UNREADABLE_FILE,
        "The live state of scene '%s' is not what its journal gives. Stop the server and delete its index folder, which is then rebuilt from the journal.",
        scene);
  }

  private static String digest(Scene scene) {
    return Sha256.hex(Json.bytes(scene.states()));
  }
}
