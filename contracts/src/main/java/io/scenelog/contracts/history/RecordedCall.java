package io.scenelog.contracts.history;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.log.CallId;
import org.jspecify.annotations.Nullable;

/**
 * A call, as the audit trail shows it.
 *
 * @param time when it arrived, in ISO 8601
 * @param status {@code ok}, or the error's code
 * @param detail the error's
 * @param version the manifest's, once the call had ended
 * @param edited whether this call made that version
 * @param repeats the call whose answer it got, as a retry of the same request
 */
public record RecordedCall(
    CallId callId,
    String time,
    String actor,
    String tool,
    JsonNode arguments,
    String status,
    @Nullable String detail,
    long version,
    boolean edited,
    @Nullable String requestId,
    @Nullable CallId repeats) {

  public RecordedCall withArguments(JsonNode shown) {
    return new RecordedCall(
        callId, time, actor, tool, shown, status, detail, version, edited, requestId, repeats);
  }
}
