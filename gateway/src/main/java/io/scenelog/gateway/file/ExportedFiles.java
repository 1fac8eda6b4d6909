package io.scenelog.gateway.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Objects;
import java.util.UUID;

/**
 * Writes files atomically, and remembers what it put at each path, so that it replaces only its own
 * work. If that memory is lost, it merely asks for {@code overwrite} again.
 */
final class ExportedFiles {
  private final Path receipts;

  ExportedFiles(Path receipts) {
    this.receipts = receipts;
  }

  /** Refuses a target that holds something of the user's. */
  synchronized void check(Path target, boolean overwrite) throws IOException {
    if (!Files.exists(target)) {
      return;
    }
    Refusal.check(
        Files.isRegularFile(target), "'%s' is a folder or a device. Give a file's path.", target);
    if (!overwrite && !unchanged(target)) {
      throw new Refusal(
          ErrorCode.CONFLICT,
          "'%s' exists, and Scenelog did not write it or it has changed since. Choose another path, or pass overwrite: true.",
          target);
    }
  }

  void write(Path content, BlobHash hash, Path target, boolean overwrite) throws IOException {
    Path folder = Files.createDirectories(Objects.requireNonNull(target.getParent()));
    Path draft = folder.resolve(".scenelog-" + UUID.randomUUID());
    try {
      try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
        Files.copy(content, out);
      }
      try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      replace(draft, hash, target, overwrite);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** The check is made again, as the user may have saved a file there while the tool ran. */
  private synchronized void replace(Path draft, BlobHash hash, Path target, boolean overwrite)
      throws IOException {
    check(target, overwrite);
    Files.createDirectories(receipts);
    Files.writeString(receipt(target), hash.hex());
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
  }

  private boolean unchanged(Path target) throws IOException {
    if (!Files.exists(receipt(target))) {
      return false;
    }
    MessageDigest digest = Sha256.digest();
    try (var content = new DigestInputStream(Files.newInputStream(target), digest)) {
      content.transferTo(OutputStream.nullOutputStream());
    }
    return HexFormat.of().formatHex(digest.digest()).equals(Files.readString(receipt(target)));
  }

  private Path receipt(Path target) {
    return receipts.resolve(Sha256.hex(target.toString().getBytes(UTF_8)));
  }
}
