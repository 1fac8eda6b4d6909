package io.scenelog.chaos.agent;

import org.jspecify.annotations.Nullable;

/**
 * One request, from its first sending to its final answer, by {@link System#nanoTime}.
 *
 * @param version the scene's, as the answer gave it
 * @param value what was written to the register, or read from it
 * @param expected the version that a guarded write asked for
 * @param attempts how often it was sent
 */
public record Observation(
    String scene,
    Kind kind,
    long sent,
    long answered,
    long version,
    @Nullable String value,
    @Nullable String callId,
    @Nullable Long expected,
    int attempts) {
  /** What the answer said had happened. */
  public enum Kind {
    /** The register was written, as that version. */
    WROTE,
    /** A script ran, as that version. */
    BUILT,
    /** An action changed the view, which makes no version. */
    ACTED,
    /** The register was read at that version. */
    READ,
    /** A guarded write was refused at that version. */
    CONFLICTED
  }

  public boolean edited() {
    return kind == Kind.WROTE || kind == Kind.BUILT;
  }
}
