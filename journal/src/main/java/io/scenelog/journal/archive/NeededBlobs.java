package io.scenelog.journal.archive;

import static io.scenelog.contracts.error.ErrorCode.UNREADABLE_FILE;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.EndedCall;
import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.log.Outcome;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.journal.blob.Blobs;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestInputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Gathers the durable blobs that calls name, each with the first call that does. They are found by
 * type, since a user's text may look like a blob's name.
 */
final class NeededBlobs {
  private final Map<BlobHash, Call> found = new LinkedHashMap<>();
  private final List<BlobHash> walked = new ArrayList<>();
  private final JsonGenerator walker;

  NeededBlobs() {
    var collecting =
        new SimpleModule()
            .addSerializer(
                BlobHash.class,
                new JsonSerializer<>() {
                  @Override
                  public void serialize(
                      BlobHash blob, JsonGenerator out, SerializerProvider provider)
                      throws IOException {
                    walked.add(blob);
                    out.writeNull();
                  }
                });
    ObjectMapper mapper =
        Json.MAPPER
            .copy()
            .registerModule(collecting)
            .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);
    try {
      walker = mapper.createGenerator(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void add(EndedCall ended) {
    Outcome outcome = ended.outcome();
    if (outcome == null) {
      return;
    }
    JsonNode arguments = ended.call().arguments();
    try {
      for (Event event : outcome.events()) {
        walker.writeObject(event);
      }
      // Only a stored file has a field of that name, and most calls have none.
      if (arguments.findValue("blob") != null) {
        walker.writeObject(
            Catalog.find(ended.call().tool()).map(tool -> tool.read(arguments)).orElse(null));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    walked.forEach(blob -> found.putIfAbsent(blob, ended.call()));
    walked.clear();
  }

  Set<BlobHash> all() {
    return found.keySet();
  }

  /**
   * Refuses, naming the first call that needs it, a blob that is missing or is not what its name
   * says.
   */
  void check(BlobHash blob, Optional<BlobHash> content) {
    if (!content.equals(Optional.of(blob))) {
      Call call = Objects.requireNonNull(found.get(blob));
      throw new Refusal(
          UNREADABLE_FILE,
          "The blob %s is %s. Call %s (%s) of scene '%s' is the first to need it.",
          blob,
          content.isEmpty() ? "missing" : "damaged",
          call.id(),
          call.tool(),
          call.scene());
    }
  }

  /** Copies a stream, and gives the hash of what went by. */
  static BlobHash copy(InputStream content, OutputStream to) throws IOException {
    try (var in = new DigestInputStream(content, Sha256.digest())) {
      in.transferTo(to);
      return new BlobHash(HexFormat.of().formatHex(in.getMessageDigest().digest()));
    }
  }

  /** Copies a blob out of the store, checking it on the way. */
  void copyChecked(BlobHash blob, Blobs store, OutputStream to) throws IOException {
    Optional<InputStream> content = store.fromStore(blob);
    check(blob, content.isEmpty() ? Optional.empty() : Optional.of(copy(content.get(), to)));
  }
}
