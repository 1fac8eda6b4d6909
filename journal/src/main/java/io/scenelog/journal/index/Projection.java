package io.scenelog.journal.index;

import io.scenelog.journal.Settled;

/** Keeps a table of the index. */
public interface Projection {
  /**
   * Takes in one call, in the journal's order. A call may be taken in again, after a restart or a
   * failed write, so write keys and values that follow from the call alone.
   */
  void project(Settled settled, Index index);

  /**
   * Whether decisions read it, so that it must take in each call before the next is decided. That
   * delays the call's reply.
   */
  default boolean prompt() {
    return false;
  }
}
