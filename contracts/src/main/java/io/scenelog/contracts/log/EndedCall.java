package io.scenelog.contracts.log;

import io.scenelog.contracts.error.Failure;
import org.jspecify.annotations.Nullable;

/**
 * A call and how it ended, as an archive holds them.
 *
 * @param outcome null if the gateway turned it away
 * @param turnedAway why it did
 */
public record EndedCall(Call call, @Nullable Outcome outcome, @Nullable Failure turnedAway) {
  public @Nullable Failure failure() {
    return outcome == null ? turnedAway : outcome.failure();
  }
}
