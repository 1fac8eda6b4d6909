package io.scenelog.journal.blob;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Content by its hash. Failures of the store are thrown as {@link UncheckedIOException}. */
public interface Blobs {
  /** How long a blob must last. */
  enum Keep {
    /** On disk before the call returns, and never deleted. A record may name it. */
    FOR_EVER,
    /** It can be computed again, so it is not flushed and may be evicted. */
    CACHED
  }

  /** How long after it was put a cached blob of a shared store may be counted on. */
  Duration COUNTED_ON = Duration.ofHours(12);

  /**
   * Opens a store.
   *
   * @param store {@code s3://bucket/prefix}, or a folder
   * @param localFolder keeps copies of a remote store's blobs
   */
  static Blobs open(String store, Path localFolder) {
    return store.startsWith("s3://")
        ? new S3Blobs(URI.create(store), localFolder)
        : new FolderBlobs(Path.of(store));
  }

  /**
   * Opens the store that another process's {@link #location} names: the store, then a space and the
   * local folder if it has one.
   */
  static Blobs open(String location) {
    String[] parts =
        location.startsWith("s3://") ? location.split(" ", 2) : new String[] {location, location};
    return open(parts[0], Path.of(parts[1]));
  }

  /** How a child process opens the same store. */
  String location();

  BlobHash put(byte[] content, Keep keep);

  /** Stores a stream without holding it in memory. */
  BlobHash put(InputStream content, Keep keep);

  /** Stores many, with their flushes side by side. */
  List<BlobHash> putAll(List<byte[]> contents, Keep keep);

  /**
   * A local file with the blob's content, which must not be changed; empty if there is no such
   * blob.
   */
  Optional<Path> find(BlobHash hash);

  /** Caches a result under the hash of the question that it answers. */
  void remember(BlobHash question, byte[] answer);

  Optional<byte[]> recall(BlobHash question);

  /** A durable blob as the store itself has it, and not from any copy. */
  Optional<InputStream> fromStore(BlobHash hash);

  /** Leaves a small notice for other processes, in place of the last one of that name. */
  void post(String name, byte[] notice);

  Optional<byte[]> posted(String name);

  /** Throws unless the store answers. */
  void probe();

  /**
   * Drops the cached files that a power cut left incomplete. Call it once, before the first use.
   */
  void dropDamagedCopies();

  /** Evicts the oldest cached blobs until they fit the cap, and flushes the rest. */
  void trimCache(long capBytes);

  default Path file(BlobHash hash) {
    return find(hash)
        .orElseThrow(
            () ->
                new Refusal(
                    UNAVAILABLE,
                    "The blob store has no %s, so nothing changed. If a retry fails too, restore the store from a backup.",
                    hash));
  }

  default byte[] read(BlobHash hash) {
    try {
      return Files.readAllBytes(file(hash));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
