package io.scenelog.journal.archive;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.history.Inventory;
import io.scenelog.contracts.log.Entry;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.decide.Services;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.replica.Codec;
import io.scenelog.journal.replica.Replica;
import io.scenelog.journal.replica.SceneLog;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Checks, backs up and restores the journal of a running server. Each blocks until it is done. */
public final class Archives {
  /** How many restored records may be on their way to Kafka. */
  private static final int SENDS_AHEAD = 2_000;

  private final Connection connection;
  private final Services services;
  private final Replica live;
  private final Runnable catchUp;

  public Archives(Connection connection, Services services, Replica live, Runnable catchUp) {
    this.connection = connection;
    this.services = services;
    this.live = live;
    this.catchUp = catchUp;
  }

  /** Refuses with the first thing that is wrong. */
  public Inventory verify(Optional<SceneName> only) throws IOException {
    return new Verification().run(connection, services, live, catchUp, only);
  }

  public Inventory backUp(Optional<SceneName> only, Path file) throws IOException {
    return new Backup().write(connection, services, only, file);
  }

  /**
   * Restores into scenes that are empty. If it is cut short, the same archive goes on from there.
   */
  public Inventory restore(Path file) throws IOException {
    try (ArchiveFile archive = ArchiveFile.check(file)) {
      Contents contents = archive.contents();
      catchUp.run();
      checkRoom(contents);
      for (BlobHash blob : archive.blobs()) {
        try (InputStream content = archive.open(Contents.entryOf(blob))) {
          connection.blobs().put(content, Blobs.Keep.FOR_EVER);
        }
      }
      append(archive);
      catchUp.run();
      for (SceneName scene : contents.scenes().keySet()) {
        if (!isBack(contents, scene)) {
          throw new Refusal(
              CONFLICT,
              "Scene '%s' was written to as the restore began, and was left as it is.",
              scene);
        }
      }
      return contents.inventory(archive.blobs().size());
    }
  }

  private void checkRoom(Contents contents) {
    if (!contents.scenes().isEmpty()
        && contents.scenes().keySet().stream().allMatch(scene -> isBack(contents, scene))) {
      throw new Refusal(CONFLICT, "This archive has been restored here already.");
    }
    for (SceneName scene : contents.scenes().keySet()) {
      if (done(contents, scene) == 0 && !live.log(scene).vacant(services)) {
        throw new Refusal(
            CONFLICT,
            "Scene '%s' is not empty on this server, so nothing was restored. Restore into a server with a new --data folder.",
            scene);
      }
    }
  }

  private void append(ArchiveFile archive) throws IOException {
    Contents contents = archive.contents();
    var codec = new Codec(connection.blobs());
    var numbers = new HashMap<SceneName, Long>();
    var sends = new ArrayDeque<CompletableFuture<Void>>();
    archive.forEachCall(
        ended -> {
          SceneName scene = ended.call().scene();
          long number = numbers.merge(scene, 1L, Long::sum);
          if (number > done(contents, scene)) {
            sends.add(
                connection.append(
                    scene,
                    codec.encode(
                        new Entry.Restored(
                            contents.calls().hex(),
                            number,
                            Objects.requireNonNull(contents.scenes().get(scene)),
                            ended))));
          }
          if (sends.size() > SENDS_AHEAD) {
            await(sends.remove());
          }
        });
    sends.forEach(Archives::await);
  }

  private static void await(CompletableFuture<Void> send) {
    send.exceptionally(
            _ -> {
              throw new Refusal(
                  UNAVAILABLE,
                  "Kafka failed during the restore. Run it again, and it goes on from where it stopped.");
            })
        .join();
  }

  private boolean isBack(Contents contents, SceneName scene) {
    return Objects.equals(done(contents, scene), contents.scenes().get(scene));
  }

  private long done(Contents contents, SceneName scene) {
    SceneLog.Restore restore = live.log(scene).progress().restore();
    return restore != null && restore.archive().equals(contents.calls().hex()) ? restore.done() : 0;
  }
}
