package io.scenelog.journal.replica;

import io.scenelog.contracts.log.Outcome;

/** The end of one service's chain of outcomes in one scene. */
public record Head(String hash, long length) {
  public static final Head START = new Head("", 0);

  public Head then(String nextHash) {
    return new Head(nextHash, length + 1);
  }

  boolean continuedBy(Outcome.Link link) {
    return link.sequence() == length + 1 && link.parent().equals(hash);
  }

  /**
   * Whether the outcome's writer had read back records that are not the ones read here. A mere
   * rival never has.
   */
  boolean contradictedBy(Outcome.Link link) {
    return link.confirmed() > length
        || (link.confirmed() == length
            && link.sequence() == length + 1
            && !link.parent().equals(hash));
  }
}
