package io.scenelog.contracts.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.error.Refusal;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The name of a blob: the SHA-256 of its bytes. In JSON it is {@code sha256:<hex>}. */
public record BlobHash(String hex) {
  private static final String PREFIX = "sha256:";
  private static final Pattern MENTION = Pattern.compile("\"" + PREFIX + "([0-9a-f]{64})\"");

  public BlobHash {
    Refusal.check(
        hex.length() == 64
            && hex.chars().allMatch(c -> (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f')),
        "A blob's name is 64 lower-case hexadecimal digits.");
  }

  public static BlobHash of(byte[] content) {
    return new BlobHash(Sha256.hex(content));
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static BlobHash parse(String name) {
    Refusal.check(name.startsWith(PREFIX), "A blob's name starts with '%s'.", PREFIX);
    return new BlobHash(name.substring(PREFIX.length()));
  }

  /** Every blob that a piece of JSON names. */
  public static Stream<BlobHash> mentionedIn(byte[] json) {
    return MENTION
        .matcher(new String(json, UTF_8))
        .results()
        .map(found -> new BlobHash(found.group(1)));
  }

  @JsonValue
  @Override
  public String toString() {
    return PREFIX + hex;
  }
}
