package io.scenelog.journal.replica;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.log.Entry;
import io.scenelog.contracts.log.Envelope;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.kafka.Connection;
import java.io.UncheckedIOException;

/**
 * Turns entries into the journal's records and back. A record is known by the hash of its bytes.
 */
public final class Codec {
  private final Blobs blobs;

  /** A record that no retry will make readable. */
  public static final class Damage extends RuntimeException {
    Damage(String cause) {
      super(cause);
    }
  }

  public Codec(Blobs blobs) {
    this.blobs = blobs;
  }

  public static byte[] json(Entry entry) {
    return Json.bytes(new Envelope(entry));
  }

  public static boolean fits(byte[] record) {
    return record.length <= Connection.RECORD_BYTES;
  }

  /** Stores a record as a blob, and gives the record that stands for it. */
  public byte[] spill(byte[] record) {
    return json(new Entry.Spilled(blobs.put(record, Blobs.Keep.FOR_EVER)));
  }

  public byte[] encode(Entry entry) {
    byte[] record = json(entry);
    return fits(record) ? record : spill(record);
  }

  /** Never gives a {@code Spilled}, but what it stands for. */
  public Entry decode(byte[] record) {
    Entry entry = parse(record);
    if (entry instanceof Entry.Spilled(BlobHash blob)) {
      if (blobs.find(blob).isEmpty()) {
        throw new Damage("the blob " + blob + " of a record is missing");
      }
      return parse(blobs.read(blob));
    }
    return entry;
  }

  private static Entry parse(byte[] record) {
    try {
      Envelope envelope = Json.read(record, Envelope.class);
      checkFormat(envelope.format());
      if (envelope.entry() == null) {
        throw new Damage("a record is empty");
      }
      return envelope.entry();
    } catch (UncheckedIOException unreadable) {
      checkFormat(declaredFormat(record));
      throw new Damage("a record cannot be read");
    }
  }

  private static int declaredFormat(byte[] record) {
    try {
      return Json.read(record, JsonNode.class).path("format").asInt();
    } catch (UncheckedIOException notJson) {
      return 0;
    }
  }

  /** A later release's record is not damage: the replica waits before it until it is upgraded. */
  private static void checkFormat(int format) {
    if (format > Envelope.FORMAT) {
      throw new IllegalStateException(
          "The journal has a record of format "
              + format
              + ", from a later release. Upgrade Scenelog.");
    }
  }
}
