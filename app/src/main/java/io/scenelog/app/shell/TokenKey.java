package io.scenelog.app.shell;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;

/**
 * The secret that signs tokens: a cluster's from the environment, else the data folder's own, made
 * on first use.
 */
public final class TokenKey {
  static final String FILE = "token.key";

  private static final int BYTES = 32;

  private TokenKey() {}

  public static Optional<String> shared() {
    return Optional.ofNullable(System.getenv("SCENELOG_TOKEN_KEY"));
  }

  public static String of(Path dataFolder) throws IOException {
    if (shared().isPresent()) {
      return shared().get();
    }
    Path file = DataFolder.makePrivate(dataFolder).resolve(FILE);
    if (!Files.exists(file)) {
      make(file);
    }
    return Files.readString(file).strip();
  }

  /** Of two processes that make one at the same moment, both end up with the first's. */
  private static void make(Path file) throws IOException {
    byte[] secret = new byte[BYTES];
    new SecureRandom().nextBytes(secret);
    Path draft =
        Files.writeString(
            Files.createTempFile(file.getParent(), ".key", ""),
            HexFormat.of().formatHex(secret) + "\n",
            StandardOpenOption.WRITE,
            StandardOpenOption.SYNC);
    try {
      Files.createLink(file, draft);
    } catch (FileAlreadyExistsException another) {
      return;
    } finally {
      Files.delete(draft);
    }
  }
}
