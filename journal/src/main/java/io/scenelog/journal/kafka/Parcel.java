package io.scenelog.journal.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.journal.blob.Blobs;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** JSON on its way between processes: in the record if it fits, else in a cached blob. */
public record Parcel(@Nullable String json, @Nullable BlobHash blob) {
  public static Parcel of(byte[] json, Blobs blobs) {
    return fits(json)
        ? new Parcel(new String(json, UTF_8), null)
        : new Parcel(null, blobs.put(json, Blobs.Keep.CACHED));
  }

  static boolean fits(byte[] json) {
    // Quoting can double the text.
    return json.length <= Connection.RECORD_BYTES / 2;
  }

  public byte[] open(Blobs blobs) {
    return blob == null ? Objects.requireNonNull(json).getBytes(UTF_8) : blobs.read(blob);
  }
}
