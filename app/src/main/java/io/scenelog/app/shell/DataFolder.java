package io.scenelog.app.shell;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.scenelog.contracts.error.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** A server's folder: private to the user, and held by one process at a time. */
public final class DataFolder implements AutoCloseable {
  /** Where a server that runs in the background writes its output. */
  public static final String LOG = "server.log";

  private static final String LOCK = "server.lock";
  private static final String HOLDER = "server.address";

  /** Any of these marks a folder as Scenelog's. */
  private static final Set<String> SIGNS = Set.of(LOCK, LOG, TokenKey.FILE, "kafka", "blobs");

  private final Path root;
  private final FileChannel lock;

  private DataFolder(Path root, FileChannel lock) {
    this.root = root;
    this.lock = lock;
  }

  /**
   * Makes the folder if need be. The system lets go of it when this process ends, however it ends.
   */
  public static DataFolder claim(Path folder) throws IOException {
    Path root = makePrivate(folder);
    FileChannel lock = FileChannel.open(root.resolve(LOCK), CREATE, WRITE);
    if (lock.tryLock() == null) {
      lock.close();
      throw new Refusal(
          CONFLICT,
          "Another server%s is using the data folder %s. Use that server, stop it, or give another --data.",
          holder(root)
              .map(other -> " (process %d, at %s)".formatted(other.pid(), other.address()))
              .orElse(""),
          root);
    }
    return new DataFolder(root, lock);
  }

  /** Refuses a folder of other things, whose permissions and contents are not ours to change. */
  public static Path makePrivate(Path folder) throws IOException {
    Path root = Files.createDirectories(folder).toRealPath();
    try (Stream<Path> entries = Files.list(root)) {
      List<String> names = entries.map(entry -> entry.getFileName().toString()).toList();
      Refusal.check(
          names.stream().anyMatch(SIGNS::contains)
              || names.stream().allMatch(name -> name.startsWith(".") || name.equals("lost+found")),
          "%s holds other files. Give --data a new or empty folder, or one that Scenelog has used.",
          root);
    }
    Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
    return root;
  }

  /** The live server that holds a data folder. */
  public static Optional<Holder> holder(Path folder) {
    try {
      List<String> lines = Files.readAllLines(folder.resolve(HOLDER));
      return Optional.of(new Holder(Long.parseLong(lines.get(0)), URI.create(lines.get(1))))
          .filter(holder -> ProcessHandle.of(holder.pid()).isPresent());
    } catch (IOException neverServed) {
      return Optional.empty();
    }
  }

  /** Whether a server has the folder. A killed one's number may by now be another program's. */
  public static boolean isLocked(Path folder) throws IOException {
    try (FileChannel lock = FileChannel.open(folder.resolve(LOCK), WRITE)) {
      return lock.tryLock() == null;
    }
  }

  /** Lets client commands find this server without being told its port. */
  public void announce(URI address) throws IOException {
    Path next =
        Files.writeString(
            root.resolve(HOLDER + ".next"), ProcessHandle.current().pid() + "\n" + address + "\n");
    Files.move(next, root.resolve(HOLDER), StandardCopyOption.ATOMIC_MOVE);
  }

  public Path root() {
    return root;
  }

  /**
   * This folder's name in a cluster's consumer groups. A process that restarts on it takes up its
   * share at once.
   */
  public String member() {
    Path file = root.resolve("member");
    try {
      if (file.toFile().length() == 0) {
        Files.writeString(file, UUID.randomUUID().toString());
      }
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path kafka() {
    return root.resolve("kafka");
  }

  public Path index() {
    return root.resolve("index");
  }

  public Path output() {
    return root.resolve("output");
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(root.resolve(HOLDER));
    lock.close();
  }

  /** A server's process and its address. */
  public record Holder(long pid, URI address) {}
}
