package io.scenelog.contracts.log;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/**
 * A request to run a tool. It is open until its {@link Outcome} is in the journal.
 *
 * @param time when it arrived, in epoch milliseconds
 * @param deadline when its owner closes it as unavailable, in epoch milliseconds
 * @param replyTo the process that waits for it
 */
public record Call(
    CallId id,
    SceneName scene,
    String actor,
    String tool,
    JsonNode arguments,
    @Nullable String requestId,
    @Nullable Guard guard,
    long time,
    long deadline,
    String replyTo)
    implements Entry {}
