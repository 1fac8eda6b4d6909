package io.scenelog.journal.index;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.journal.blob.Blobs;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Copies of the index in the blob store, from which a new replica starts instead of from the first
 * record. RocksDB's tables never change, so each copy uploads only the new ones.
 */
public final class Snapshots {
  private static final System.Logger LOG = System.getLogger(Snapshots.class.getName());

  private final Blobs blobs;
  private final Path folder;
  private final String name;
  private Map<String, Uploaded> tables = Map.of();

  private record Uploaded(BlobHash blob, Instant at) {}

  private record Listing(Map<String, BlobHash> files) {}

  public Snapshots(Blobs blobs, Path indexFolder, String journalId) {
    this.blobs = blobs;
    folder = indexFolder;
    name = Index.nameFor(journalId);
  }

  /** Uploads the index as it is now, with its last checkpoint. */
  public synchronized void publish(Index index) {
    Path copy = folder.resolve("outgoing");
    Store.destroy(copy);
    index.copyTo(copy);
    try (Stream<Path> files = Files.list(copy)) {
      var uploaded = new HashMap<String, Uploaded>();
      for (Path file : files.toList()) {
        uploaded.put(file.getFileName().toString(), upload(file));
      }
      blobs.post(
          name,
          Json.bytes(
              new Listing(
                  uploaded.entrySet().stream()
                      .collect(
                          Collectors.toMap(Map.Entry::getKey, file -> file.getValue().blob())))));
      tables = uploaded;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      Store.destroy(copy);
    }
  }

  /**
   * Fetches the latest snapshot, unless there is an index here already. Without one, the journal
   * gives the same, more slowly.
   */
  public void fetchIfNew() {
    if (Files.exists(folder.resolve(name))) {
      return;
    }
    try {
      Optional<Listing> listing = blobs.posted(name).map(json -> Json.read(json, Listing.class));
      if (listing.isPresent()) {
        Path draft = Files.createTempDirectory(Files.createDirectories(folder), "incoming");
        for (Map.Entry<String, BlobHash> file : listing.get().files().entrySet()) {
          Files.copy(
              blobs.file(file.getValue()), draft.resolve(Path.of(file.getKey()).getFileName()));
        }
        Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
      }
    } catch (IOException | UncheckedIOException | Refusal e) {
      LOG.log(
          System.Logger.Level.WARNING,
          "No snapshot could be fetched, so the whole journal is read: {0}",
          e.getMessage());
    }
  }

  private Uploaded upload(Path file) throws IOException {
    Uploaded known = tables.get(file.getFileName().toString());
    if (known != null
        && file.toString().endsWith(".sst")
        && known.at().plus(Blobs.COUNTED_ON).isAfter(Instant.now())) {
      return known;
    }
    try (InputStream content = Files.newInputStream(file)) {
      return new Uploaded(blobs.put(content, Blobs.Keep.CACHED), Instant.now());
    }
  }
}
