package io.scenelog.scene.output;

import io.scenelog.contracts.file.FileNames;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.journal.Journal;
import io.scenelog.journal.Subscription;
import io.scenelog.scene.listing.SceneList;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Keeps every scene's output folder within moments of the scene, off the path of its calls. */
public final class OutputFolders implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(OutputFolders.class.getName());

  /** Lets a burst of edits become one update. */
  private static final Duration SETTLE = Duration.ofMillis(150);

  private static final Duration RETRY = Duration.ofSeconds(5);

  /**
   * After an update, a folder rests this many times as long, so that a large scene's folder cannot
   * crowd out its calls.
   */
  private static final int REST_FACTOR = 20;

  private static final Duration LONGEST_REST = Duration.ofSeconds(2);

  private final Journal journal;
  private final Path root;
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final Subscription feed;

  /** For each scene that has a thread on it, whether it has changed since that last looked. */
  private final Map<SceneName, Boolean> changed = new ConcurrentHashMap<>();

  private OutputFolders(Journal journal, Path root) {
    this.journal = journal;
    this.root = root;
    feed =
        journal.follow(
            settled -> {
              if (settled.after().manifest().version() != settled.before().manifest().version()) {
                touch(settled.call().scene());
              }
            });
    var _ = threads.submit(this::restoreAll);
  }

  public static OutputFolders start(Journal journal, Path outputRoot) {
    return new OutputFolders(journal, outputRoot);
  }

  @Override
  public void close() {
    feed.close();
    threads.shutdownNow();
  }

  private boolean restoreAll() throws InterruptedException {
    awaitJournal();
    SceneList.all(journal.index()).stream()
        .filter(scene -> scene.version() > 0 && !folder(scene.scene()).shows(scene.version()))
        .forEach(scene -> touch(scene.scene()));
    return true;
  }

  private void touch(SceneName scene) {
    if (changed.put(scene, true) == null) {
      var _ = threads.submit(() -> follow(scene));
    }
  }

  private boolean follow(SceneName scene) throws InterruptedException {
    do {
      awaitJournal();
      changed.put(scene, false);
      long start = System.nanoTime();
      try {
        folder(scene).update(journal.scene(scene).manifest());
        Thread.sleep(
            Duration.ofNanos(
                Math.min(REST_FACTOR * (System.nanoTime() - start), LONGEST_REST.toNanos())));
      } catch (IOException | RuntimeException e) {
        LOG.log(
            System.Logger.Level.WARNING,
            "The output folder of scene {0} is behind: {1}",
            scene,
            e.getMessage());
        changed.put(scene, true);
        Thread.sleep(RETRY);
      }
    } while (!changed.remove(scene, false));
    return true;
  }

  /** While the journal is being read again, a scene passes through versions that are long gone. */
  private void awaitJournal() throws InterruptedException {
    do {
      Thread.sleep(SETTLE);
    } while (!journal.ready());
  }

  private OutputFolder folder(SceneName scene) {
    return new OutputFolder(journal, FileNames.sceneFolder(root, scene));
  }
}
