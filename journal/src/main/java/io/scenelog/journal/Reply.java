package io.scenelog.journal;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.Outcome;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a call: a result or a failure. A retried request gets its first call's reply.
 *
 * @param version the manifest's version after the call
 */
public record Reply(
    CallId callId,
    long version,
    @Nullable JsonNode result,
    @Nullable Failure failure,
    @Nullable StoredFile file) {
  public static Reply of(Outcome outcome, @Nullable JsonNode result) {
    return new Reply(
        Objects.requireNonNullElse(outcome.repeats(), outcome.callId()),
        outcome.version(),
        result,
        outcome.failure(),
        outcome.file());
  }

  public static Reply failed(CallId callId, Failure failure) {
    return new Reply(callId, 0, null, failure, null);
  }
}
