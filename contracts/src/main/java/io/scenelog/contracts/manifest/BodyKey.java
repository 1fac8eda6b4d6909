package io.scenelog.contracts.manifest;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.CallId;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * A body's identity for life, the same in every branch. Keys sort in the order that bodies were
 * made.
 */
public record BodyKey(@JsonValue String value) implements Comparable<BodyKey> {
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public BodyKey {}

  /** The key of the n-th body that a call makes. */
  public static BodyKey of(CallId call, int index) {
    return new BodyKey(call.value() + HexFormat.of().toHexDigits(index, 5));
  }

  /** The key after which a page starts, from the {@code nextCursor} of the page before. */
  public static BodyKey ofCursor(@Nullable String cursor) {
    Refusal.check(
        cursor == null || cursor.chars().allMatch(HexFormat::isHexDigit),
        "That cursor is not one that this tool gave. Pass its nextCursor as it is.");
    return new BodyKey(cursor == null ? "" : cursor);
  }

  @Override
  public int compareTo(BodyKey other) {
    return value.compareTo(other.value);
  }

  @Override
  public String toString() {
    return value;
  }
}
