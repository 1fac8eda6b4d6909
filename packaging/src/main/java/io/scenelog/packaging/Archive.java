package io.scenelog.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** A .tar.gz file that is the same to every user, whoever made it and under whatever umask. */
final class Archive {
  private static final int PROGRAM = 0755;
  private static final int DATA = 0644;
  private static final int BUFFER_BYTES = 1 << 16;

  private Archive() {}

  /** The file appears whole or not at all. Times are kept, since start-up caches go by them. */
  static void write(Path folder, Path file) throws IOException {
    Path part = file.resolveSibling(file.getFileName() + ".part");
    try {
      try (var tar =
              new TarArchiveOutputStream(
                  new GZIPOutputStream(Files.newOutputStream(part), BUFFER_BYTES), "UTF-8");
          Stream<Path> paths = Files.walk(folder)) {
        tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
        for (Path path : paths.sorted().toList()) {
          add(tar, path, folder.resolveSibling("").relativize(path).toString());
        }
      }
      Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(part);
    }
  }

  private static void add(TarArchiveOutputStream tar, Path path, String name) throws IOException {
    boolean folder = Files.isDirectory(path);
    var entry = new TarArchiveEntry(folder ? name + "/" : name);
    entry.setUserName("");
    entry.setMode(Files.isExecutable(path) ? PROGRAM : DATA);
    entry.setModTime(Files.getLastModifiedTime(path));
    entry.setSize(folder ? 0 : Files.size(path));
    tar.putArchiveEntry(entry);
    if (!folder) {
      Files.copy(path, tar);
    }
    tar.closeArchiveEntry();
  }
}
