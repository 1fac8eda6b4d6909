package io.scenelog.gateway.file;

import io.scenelog.contracts.file.OutputName;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.log.Outcome;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.journal.Settled;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Key;
import java.util.Optional;
import java.util.stream.Stream;

/** Each scene's uploads and exports by name, from the files that outcomes name. */
public final class FileIndex {
  private static final String UPLOADS = "uploads";
  private static final String LATEST = "files";
  private static final String PINNED = "pinned-files";
  private static final int PIN_DIGITS = 16;

  private final Index index;

  FileIndex(Index index) {
    this.index = index;
  }

  public static void project(Settled settled, Index index) {
    Outcome outcome = settled.outcome();
    if (outcome == null || outcome.file() == null || outcome.repeats() != null) {
      return;
    }
    StoredFile file = outcome.file();
    SceneName scene = settled.call().scene();
    boolean upload = settled.call().tool().equals("upload_file");
    index.put(key(PINNED, scene, pinnedName(file)), file);
    if (upload || !file.name().startsWith(OutputName.CARRIED)) {
      index.put(key(LATEST, scene, file.name()), file);
    }
    if (upload) {
      index.put(key(UPLOADS, scene, file.name()), file);
    }
  }

  /** A name for just this content, which a later file of the same name does not take over. */
  public static String pinnedName(StoredFile file) {
    return file.blob().hex().substring(0, PIN_DIGITS) + "/" + file.name();
  }

  Optional<StoredFile> upload(SceneName scene, String name) {
    return index.get(key(UPLOADS, scene, name), StoredFile.class);
  }

  /** An upload or an export, by its pinned name, or else the latest with that name. */
  Optional<StoredFile> download(SceneName scene, String name) {
    return index
        .get(key(PINNED, scene, name), StoredFile.class)
        .or(() -> index.get(key(LATEST, scene, name), StoredFile.class));
  }

  Stream<String> uploadNames(SceneName scene, int limit) {
    return names(UPLOADS, scene, limit);
  }

  Stream<String> downloadNames(SceneName scene, int limit) {
    return names(LATEST, scene, limit);
  }

  private Stream<String> names(String table, SceneName scene, int limit) {
    return index.first(Key.of(table, scene), limit, StoredFile.class).stream()
        .map(StoredFile::name);
  }

  private static Key key(String table, SceneName scene, String name) {
    return Key.of(table, scene, name);
  }
}
