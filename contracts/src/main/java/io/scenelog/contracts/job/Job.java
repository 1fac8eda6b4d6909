package io.scenelog.contracts.job;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.tool.ResultTypes;
import java.time.Duration;

/**
 * A pure function of its components, which name content by hash. Any worker may run it, and its
 * result is cached. It is a record in this module.
 *
 * @param <R> its result, which names every blob that the job stored
 */
public interface Job<R> {
  @SuppressWarnings("unchecked") // The class is the job's own type argument.
  default R read(byte[] result) {
    return (R) Json.read(result, ResultTypes.of(getClass()));
  }

  /** How long it may run, not counting its time in a queue. */
  default Duration timeLimit() {
    return Duration.ofSeconds(Limits.SCRIPT_SECONDS);
  }
}
