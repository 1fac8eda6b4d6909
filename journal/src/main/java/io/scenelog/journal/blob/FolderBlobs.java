package io.scenelog.journal.blob;

import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.file.BlobHash;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Gatherers;

/**
 * Blobs as files: the durable ones under {@code blobs} in a folder, the others under {@code
 * cache/blobs}.
 */
public final class FolderBlobs implements Blobs {
  /** A file still being written after this long was left by a crash. */
  private static final Duration ABANDONED = Duration.ofHours(6);

  /** Longer than from a file's last write until it gets its name. */
  private static final Duration NAMING = Duration.ofSeconds(30);

  private static final int FLUSHES_AT_ONCE = 16;

  private final Path root;
  private final Path durable;
  private final Path cached;
  private final Path incoming;

  /** The cached files that are older than this one have been flushed. */
  private final Path flushedUpTo;

  private interface Reading<T> {
    T read() throws IOException;
  }

  public FolderBlobs(Path root) {
    this.root = root.toAbsolutePath();
    flushedUpTo = this.root.resolve("cache/flushed");
    try {
      cached = Files.createDirectories(this.root.resolve("cache/blobs"));
      incoming = Files.createDirectories(this.root.resolve("cache/incoming"));
      durable = Files.createDirectories(this.root.resolve("blobs"));
      flush(this.root);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String location() {
    return root.toString();
  }

  @Override
  public BlobHash put(byte[] content, Keep keep) {
    return putAll(List.of(content), keep).getFirst();
  }

  @Override
  public BlobHash put(InputStream content, Keep keep) {
    MessageDigest digest = Sha256.digest();
    Supplier<BlobHash> hash = () -> new BlobHash(HexFormat.of().formatHex(digest.digest()));
    BlobHash stored = write(new DigestInputStream(content, digest), hash, keep);
    flushNames(keep);
    return stored;
  }

  @Override
  public List<BlobHash> putAll(List<byte[]> contents, Keep keep) {
    Function<byte[], BlobHash> store =
        content -> {
          BlobHash hash = BlobHash.of(content);
          return renew(hash, keep)
              ? hash
              : write(new ByteArrayInputStream(content), () -> hash, keep);
        };
    List<BlobHash> hashes =
        contents.size() == 1
            ? List.of(store.apply(contents.getFirst()))
            : contents.stream().gather(Gatherers.mapConcurrent(FLUSHES_AT_ONCE, store)).toList();
    flushNames(keep);
    return hashes;
  }

  @Override
  public Optional<Path> find(BlobHash hash) {
    return Arrays.stream(Keep.values())
        .map(keep -> place(hash, keep))
        .filter(Files::exists)
        .findFirst();
  }

  @Override
  public void remember(BlobHash question, byte[] answer) {
    write(new ByteArrayInputStream(answer), () -> question, Keep.CACHED);
  }

  @Override
  public Optional<byte[]> recall(BlobHash question) {
    return ifThere(() -> Files.readAllBytes(place(question, Keep.CACHED)));
  }

  @Override
  public Optional<InputStream> fromStore(BlobHash hash) {
    return ifThere(() -> Files.newInputStream(place(hash, Keep.FOR_EVER)));
  }

  @Override
  public void post(String name, byte[] notice) {
    Path draft = incoming.resolve(UUID.randomUUID().toString());
    try {
      flush(Files.write(draft, notice));
      Files.move(draft, noticeFile(name), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Optional<byte[]> posted(String name) {
    return ifThere(() -> Files.readAllBytes(noticeFile(name)));
  }

  @Override
  public void probe() {
    if (!Files.isWritable(durable)) {
      throw new UncheckedIOException(
          new IOException("The blob store " + durable + " cannot be written."));
    }
  }

  /** An answer is not named for its content, so it cannot be checked, and goes too. */
  @Override
  public void dropDamagedCopies() {
    for (Path file : unflushed()) {
      var _ = ifThere(() -> !matchesItsName(file) && Files.deleteIfExists(file));
    }
  }

  @Override
  public void trimCache(long capBytes) {
    CacheFolders.trim(cached, capBytes);
    CacheFolders.deleteOlderThan(incoming, ABANDONED);
    FileTime upTo = FileTime.from(Instant.now().minus(NAMING));
    for (Path file : unflushed()) {
      var _ =
          ifThere(
              () -> {
                flush(file);
                return file;
              });
    }
    var _ = ifThere(() -> Files.setLastModifiedTime(Files.write(flushedUpTo, new byte[0]), upTo));
  }

  private List<Path> unflushed() {
    return CacheFolders.writtenSince(cached, flushedUpTo.toFile().lastModified());
  }

  private static boolean matchesItsName(Path file) throws IOException {
    try (var content = new DigestInputStream(Files.newInputStream(file), Sha256.digest())) {
      content.transferTo(OutputStream.nullOutputStream());
      return file.endsWith(HexFormat.of().formatHex(content.getMessageDigest().digest()));
    }
  }

  /** Whether the blob is there. A cached one becomes the last to be evicted, as if just written. */
  private boolean renew(BlobHash hash, Keep keep) {
    File file = place(hash, keep).toFile();
    return keep == Keep.CACHED ? file.setLastModified(System.currentTimeMillis()) : file.exists();
  }

  private Path noticeFile(String name) {
    return root.resolve("cache/notice-" + name);
  }

  /** A blob gets its name only once its content is whole, and on disk if it must last. */
  private BlobHash write(InputStream content, Supplier<BlobHash> hashOnceRead, Keep keep) {
    Path draft = incoming.resolve(UUID.randomUUID().toString());
    try {
      try {
        Files.copy(content, draft);
        BlobHash hash = hashOnceRead.get();
        if (keep == Keep.FOR_EVER) {
          flush(draft);
        }
        Files.move(draft, place(hash, keep), StandardCopyOption.ATOMIC_MOVE);
        return hash;
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Needed even when the blob was there, since whoever put it there may not have got this far. */
  private void flushNames(Keep keep) {
    if (keep == Keep.FOR_EVER) {
      try {
        flush(durable);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static <T> Optional<T> ifThere(Reading<T> reading) {
    try {
      return Optional.of(reading.read());
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Path place(BlobHash hash, Keep keep) {
    return (keep == Keep.FOR_EVER ? durable : cached).resolve(hash.hex());
  }

  private static void flush(Path path) throws IOException {
    try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
      channel.force(true);
    }
  }
}
