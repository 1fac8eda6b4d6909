package io.scenelog.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.Entry;
import io.scenelog.contracts.log.Envelope;
import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.manifest.Item;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The approved files pin what the journal stores. A new type of entry, event or item needs a sample
 * there; a sample that a release has written never changes.
 */
class WireFormatTest {
  private static final Path APPROVED = Path.of("src/test/resources/wire/format-" + Envelope.FORMAT);

  @Test
  void entriesAreStoredAsApproved() throws IOException {
    check("entries", Entry.class, Stream.of(Entry.class));
  }

  @Test
  void eventsAreStoredAsApproved() throws IOException {
    check(
        "events",
        Event.class,
        Arrays.stream(Event.class.getAnnotation(JsonSubTypes.class).value())
            .map(JsonSubTypes.Type::value));
  }

  @Test
  void itemsAreStoredAsApproved() throws IOException {
    check("items", Item.class, Stream.of(Item.class));
  }

  @Test
  void everyRecordCarriesItsFormat() {
    assertThat(Json.text(new Envelope(new Entry.Withdrawal(new CallId("0".repeat(24))))))
        .startsWith("{\"format\":1,\"entry\":{\"type\":\"Withdrawal\"");
  }

  private static void check(String filePrefix, Class<?> base, Stream<Class<?>> families)
      throws IOException {
    var sampled = new HashSet<Class<?>>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(APPROVED, filePrefix + "*.json")) {
      for (Path file : files) {
        for (JsonNode sample : Json.MAPPER.readTree(file.toFile())) {
          Object value = Json.read(sample, base);
          assertThat(Json.text(value)).isEqualTo(Json.text(sample));
          sampled.add(value.getClass());
        }
      }
    }
    assertThat(sampled)
        .containsExactlyInAnyOrderElementsOf(families.flatMap(WireFormatTest::records).toList());
  }

  private static Stream<Class<?>> records(Class<?> type) {
    return type.isSealed()
        ? Arrays.stream(type.getPermittedSubclasses()).flatMap(WireFormatTest::records)
        : Stream.of(type);
  }
}
