package io.scenelog.contracts.log;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.error.Refusal;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Names one call, everywhere. Ids sort by the time of their making, and so do the keys made from
 * them.
 */
public record CallId(@JsonValue String value) {
  private static final AtomicLong LAST_MICROS = new AtomicLong();

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public CallId {
    Refusal.check(
        value.length() == 24 && value.chars().allMatch(HexFormat::isHexDigit),
        "A call's id is 24 hexadecimal digits, as every write returns it.");
  }

  public static CallId next() {
    long now = System.currentTimeMillis() * 1000;
    long micros = LAST_MICROS.updateAndGet(last -> Math.max(last + 1, now));
    HexFormat hex = HexFormat.of();
    return new CallId(
        hex.toHexDigits(micros, 13) + hex.toHexDigits(ThreadLocalRandom.current().nextLong(), 11));
  }

  @Override
  public String toString() {
    return value;
  }
}
