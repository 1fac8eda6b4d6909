package io.scenelog.contracts.selection;

/** What edits have made of a face, edge or vertex. The later of two is the one that counts. */
public enum Fate {
  /** It is still there, perhaps trimmed, grown or moved. */
  PRESERVED,
  /** It is now several. */
  SPLIT,
  /** The kernel has no record of it, so it was matched by its geometry. */
  APPROXIMATE,
  LOST;

  public Fate then(Fate next) {
    return compareTo(next) >= 0 ? this : next;
  }
}
