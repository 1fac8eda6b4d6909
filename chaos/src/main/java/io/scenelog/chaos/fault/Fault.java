package io.scenelog.chaos.fault;

/** Something that went wrong, and when, by {@link System#nanoTime}. */
public record Fault(Kind kind, String victim, long began, long ended) {
  /** What can go wrong. */
  public enum Kind {
    KILL,
    /** It comes back with an empty disk. */
    KILL_AND_WIPE,
    STOP,
    FREEZE,
    KILL_CHILDREN,
    CUT_OFF
  }
}
