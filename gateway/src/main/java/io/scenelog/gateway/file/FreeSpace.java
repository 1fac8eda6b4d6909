package io.scenelog.gateway.file;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.LongSupplier;

/**
 * Keeps files from taking the last of the disk, which the journal needs more. It looks before a
 * file is stored and as it arrives, since others may be arriving too.
 */
public record FreeSpace(LongSupplier freeBytes) {
  private static final int LOOK_EVERY_BYTES = 1 << 20;

  public static FreeSpace under(Path folder) {
    return new FreeSpace(folder.toFile()::getUsableSpace);
  }

  /** The same content, which is refused as soon as it would not fit. */
  public InputStream admitting(InputStream content, long expectedBytes) {
    require(expectedBytes);
    return new FilterInputStream(content) {
      private long sinceLook;

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        int count = super.read(into, offset, length);
        sinceLook += count;
        if (sinceLook >= LOOK_EVERY_BYTES) {
          sinceLook = 0;
          require(0);
        }
        return count;
      }
    };
  }

  void require(long bytes) {
    if (freeBytes.getAsLong() - bytes < Limits.FREE_DISK_BYTES) {
      throw new Refusal(
          ErrorCode.UNAVAILABLE,
          "The server's disk has no room for this file, so nothing changed. Free some space, and try again.");
    }
  }
}
