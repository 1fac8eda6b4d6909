package io.scenelog.journal.archive;

import static io.scenelog.contracts.error.ErrorCode.UNREADABLE_FILE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.EndedCall;
import io.scenelog.contracts.log.Envelope;
import io.scenelog.contracts.log.Outcome;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.schema.Excerpt;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** An archive that has been checked from end to end. */
final class ArchiveFile implements AutoCloseable {
  private static final int CONTENTS_BYTES = 64 << 20;

  private final ZipFile zip;
  private final Contents contents;
  private final NeededBlobs blobs = new NeededBlobs();

  private ArchiveFile(ZipFile zip) throws IOException {
    this.zip = zip;
    try (InputStream entry = open(Contents.ENTRY)) {
      JsonNode json = Json.MAPPER.readTree(entry.readNBytes(CONTENTS_BYTES));
      if (json.path("format").asInt() > Envelope.FORMAT) {
        throw new Refusal(
            UNREADABLE_FILE,
            "This archive is from a later release, so nothing was restored. Upgrade Scenelog.");
      }
      if (!json.isObject()) {
        throw new IOException(Contents.ENTRY + " is empty");
      }
      contents = Json.read(json, Contents.class);
    }
    if (!NeededBlobs.copy(open(Contents.CALLS), OutputStream.nullOutputStream())
        .equals(contents.calls())) {
      throw new IOException(Contents.CALLS + " does not match its checksum");
    }
    var counts = new HashMap<SceneName, Long>();
    forEachCall(
        ended -> {
          counts.merge(ended.call().scene(), 1L, Long::sum);
          blobs.add(ended);
        });
    if (!counts.equals(contents.scenes())) {
      throw new IOException("it does not hold the calls that " + Contents.ENTRY + " lists");
    }
    for (BlobHash blob : blobs.all()) {
      boolean there = zip.getEntry(Contents.entryOf(blob)) != null;
      blobs.check(
          blob,
          there
              ? Optional.of(
                  NeededBlobs.copy(open(Contents.entryOf(blob)), OutputStream.nullOutputStream()))
              : Optional.empty());
    }
  }

  static ArchiveFile check(Path file) {
    try {
      var zip = new ZipFile(file.toFile());
      try {
        return new ArchiveFile(zip);
      } catch (IOException | RuntimeException e) {
        zip.close();
        throw e;
      }
    } catch (IOException | UncheckedIOException e) {
      throw new Refusal(
          UNREADABLE_FILE,
          "This is not a whole Scenelog archive (%s), so nothing was restored. Use another copy.",
          Excerpt.of(String.valueOf(e.getMessage())));
    }
  }

  Contents contents() {
    return contents;
  }

  Set<BlobHash> blobs() {
    return blobs.all();
  }

  InputStream open(String name) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      throw new IOException("it has no " + name);
    }
    return zip.getInputStream(entry);
  }

  void forEachCall(Consumer<EndedCall> action) throws IOException {
    try (MappingIterator<EndedCall> calls =
        Json.MAPPER
            .readerFor(EndedCall.class)
            .readValues(new InputStreamReader(open(Contents.CALLS), UTF_8))) {
      while (calls.hasNextValue()) {
        action.accept(complete(calls.nextValue()));
      }
    }
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  /**
   * Jackson leaves what a line lacks null, and a record like that would stop every reader of the
   * journal.
   */
  private static EndedCall complete(@Nullable EndedCall ended) throws IOException {
    if (ended == null || lacksAny(ended.call())) {
      throw new IOException("a line of " + Contents.CALLS + " has no call");
    }
    Call call = ended.call();
    Outcome outcome = ended.outcome();
    Failure failure = ended.failure();
    if (lacksAny(call.id(), call.scene(), call.actor(), call.tool(), call.arguments())
        || (outcome == null) == (ended.turnedAway() == null)
        || (outcome != null
            && (lacksAny(outcome.callId(), outcome.link()) || lacksAny(outcome.link().owner())))
        || (failure != null && lacksAny(failure.code(), failure.detail()))) {
      throw new IOException("call " + call.id() + " is incomplete");
    }
    return ended;
  }

  private static boolean lacksAny(@Nullable Object... parts) {
    return Arrays.stream(parts).anyMatch(Objects::isNull);
  }
}
