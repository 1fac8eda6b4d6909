package io.scenelog.contracts.history;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.manifest.BodyId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call, as the audit trail shows it.
 *
 * @param time when it arrived, in ISO 8601
 * @param status {@code ok}, or the error's code
 * @param detail the error's
 * @param version the manifest's, once the call had ended
 * @param edited whether this call made that version
 * @param changed the bodies that it added, changed or removed, if any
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
    @Nullable Changed changed,
    @Nullable String requestId,
    @Nullable CallId repeats) {

  /**
   * Some bodies.
   *
   * @param bodyIds of the first few
   */
  public record Changed(List<BodyId> bodyIds, int count) {}

  public RecordedCall withArguments(JsonNode shown) {
    return new RecordedCall(
        callId, time, actor, tool, shown, status, detail, version, edited, changed, requestId,
        repeats);
  }
}
