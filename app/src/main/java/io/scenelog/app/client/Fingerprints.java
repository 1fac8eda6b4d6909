package io.scenelog.app.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.contracts.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;

/** Short names for a text and for a file's content. */
final class Fingerprints {
  private static final int CHARACTERS = 24;

  private Fingerprints() {}

  static String of(String text) {
    return Sha256.hex(text.getBytes(UTF_8)).substring(0, CHARACTERS);
  }

  static String ofContent(Path file) throws IOException {
    MessageDigest digest = Sha256.digest();
    try (InputStream content = new DigestInputStream(Files.newInputStream(file), digest)) {
      content.transferTo(OutputStream.nullOutputStream());
    }
    return HexFormat.of().formatHex(digest.digest()).substring(0, CHARACTERS);
  }
}
