package io.scenelog.journal.index;

import io.scenelog.journal.Settled;

/** Keeps a table of the index. */
public interface Projection {
  /**
   * Takes in one call, in the journal's order and on its thread. What came after the last
   * checkpoint is taken in again after a restart, so write keys and values that follow from the
   * call alone.
   */
  void project(Settled settled, Index index);
}
