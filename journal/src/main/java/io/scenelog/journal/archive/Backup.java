package io.scenelog.journal.archive;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.history.Inventory;
import io.scenelog.contracts.log.EndedCall;
import io.scenelog.contracts.log.Envelope;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.journal.decide.Services;
import io.scenelog.journal.kafka.Connection;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Writes the calls that have ended, and the blobs that they name, to a zip file. It checks both as
 * it goes.
 */
final class Backup {
  private final Map<SceneName, Long> scenes = new TreeMap<>();
  private final NeededBlobs blobs = new NeededBlobs();
  private final MessageDigest digest = Sha256.digest();

  Inventory write(Connection connection, Services services, Optional<SceneName> only, Path file)
      throws IOException {
    try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      zip.setLevel(Deflater.BEST_SPEED);
      zip.putNextEntry(new ZipEntry(Contents.CALLS));
      var lines = new BufferedOutputStream(new DigestOutputStream(zip, digest), 1 << 16);
      try (var replay =
          new Replay(connection, services, only, settled -> add(settled.ended(), lines))) {
        replay.readToEnd();
        checkWhole(replay, only);
      }
      lines.flush();
      for (BlobHash blob : blobs.all()) {
        zip.putNextEntry(new ZipEntry(Contents.entryOf(blob)));
        blobs.copyChecked(blob, connection.blobs(), zip);
      }
      var contents =
          new Contents(
              Envelope.FORMAT, new BlobHash(HexFormat.of().formatHex(digest.digest())), scenes);
      zip.putNextEntry(new ZipEntry(Contents.ENTRY));
      zip.write(Json.bytes(contents));
      return contents.inventory(blobs.all().size());
    }
  }

  private void checkWhole(Replay replay, Optional<SceneName> only) {
    if (only.isPresent() && scenes.isEmpty()) {
      throw new Refusal(
          NOT_FOUND,
          "Scene '%s' has nothing on record. list_scenes shows the scenes that exist.",
          only.get());
    }
    for (SceneName scene : scenes.keySet()) {
      if (replay.log(scene).restoring()) {
        throw new Refusal(
            CONFLICT, "Scene '%s' is only partly restored. Finish that restore first.", scene);
      }
    }
  }

  private void add(EndedCall ended, OutputStream lines) {
    scenes.merge(ended.call().scene(), 1L, Long::sum);
    blobs.add(ended);
    try {
      lines.write(Json.bytes(ended));
      lines.write('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
