package io.scenelog.app.client;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import io.scenelog.app.shell.UserFolders;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.OutputName;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.UUID;

/**
 * A file that a tool is to write at a path of the user's. A receipt of each one written lets a
 * later export replace it, as long as nobody has changed it since.
 */
public final class Delivery {
  private final Path target;
  private final boolean overwrite;

  /** Refuses at once a path that could not be written. */
  public Delivery(Path path, boolean overwrite) throws IOException {
    Refusal.check(!Files.isDirectory(path), "%s is a folder. Give the name of a file.", path);
    this.target = Files.exists(path) ? path.toRealPath() : path;
    this.overwrite = overwrite;
    checkReplaceable();
  }

  /** Tells the server to keep no copy in its output folder. */
  String nameOnServer() {
    return OutputName.TO_CARRY + target.getFileName();
  }

  Path fetch(Remote remote, String url, Progress progress) throws IOException {
    return deliver(part -> remote.download(url, part, progress));
  }

  public void copy(Path content) throws IOException {
    deliver(part -> Files.copy(content, part));
  }

  private interface Filling {
    void fill(Path part) throws IOException;
  }

  /** The target is whole or as it was, whatever happens on the way. */
  private Path deliver(Filling filling) throws IOException {
    Path folder = Files.createDirectories(Objects.requireNonNull(target.getParent()));
    Path part = folder.resolve(".scenelog-" + UUID.randomUUID() + ".part");
    try {
      filling.fill(part);
      try (FileChannel written = FileChannel.open(part, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      String fingerprint = Fingerprints.ofContent(part);
      checkReplaceable();
      if (Files.exists(target)) {
        Files.setPosixFilePermissions(part, Files.getPosixFilePermissions(target));
      }
      Files.move(part, target, ATOMIC_MOVE);
      keepReceipt(fingerprint);
      return target;
    } finally {
      Files.deleteIfExists(part);
    }
  }

  /** A user with no home folder still gets the file, and must say overwrite to replace it. */
  private void keepReceipt(String fingerprint) {
    try {
      Files.createDirectories(receipts());
      Files.writeString(receipt(), fingerprint);
    } catch (IOException nowhereToKeepIt) {
      return;
    }
  }

  private void checkReplaceable() throws IOException {
    if (!Files.exists(target)) {
      return;
    }
    Refusal.check(
        Files.isRegularFile(target), "%s is not an ordinary file. Give another path.", target);
    if (!overwrite && !isAsWeLeftIt()) {
      throw new Refusal(
          CONFLICT,
          "%s exists, and Scenelog did not write it or it has changed since. Choose another name, or replace it with overwrite.",
          target);
    }
  }

  private boolean isAsWeLeftIt() throws IOException {
    return Files.exists(receipt())
        && Files.readString(receipt()).equals(Fingerprints.ofContent(target));
  }

  private Path receipt() throws IOException {
    Path folder = Objects.requireNonNull(target.getParent()).toRealPath();
    return receipts().resolve(Fingerprints.of(folder.resolve(target.getFileName()).toString()));
  }

  private static Path receipts() {
    return UserFolders.state().resolve("written");
  }
}
