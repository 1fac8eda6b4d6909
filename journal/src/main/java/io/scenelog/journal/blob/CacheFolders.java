package io.scenelog.journal.blob;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Evicts from folders of files that can be made again. A file that another process got to first is
 * no fault.
 */
final class CacheFolders {
  private CacheFolders() {}

  /** Deletes the oldest files until the rest fit the cap. */
  static void trim(Path folder, long capBytes) {
    record Cached(File file, long written) {}
    List<Cached> newestFirst =
        files(folder)
            .map(file -> new Cached(file, file.lastModified()))
            .sorted(Comparator.comparingLong(Cached::written).reversed())
            .toList();
    long total = 0;
    for (Cached cached : newestFirst) {
      total += cached.file().length();
      if (total > capBytes) {
        var _ = cached.file().delete();
      }
    }
  }

  static void deleteOlderThan(Path folder, Duration age) {
    long cutOff = System.currentTimeMillis() - age.toMillis();
    files(folder).filter(file -> file.lastModified() < cutOff).forEach(File::delete);
  }

  static List<Path> writtenSince(Path folder, long epochMillis) {
    return files(folder)
        .filter(file -> file.lastModified() >= epochMillis)
        .map(File::toPath)
        .toList();
  }

  private static Stream<File> files(Path folder) {
    return Stream.ofNullable(folder.toFile().listFiles()).flatMap(Arrays::stream);
  }
}
