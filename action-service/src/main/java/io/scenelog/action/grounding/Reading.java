package io.scenelog.action.grounding;

import io.scenelog.contracts.manifest.Body;
import java.util.Collection;
import java.util.List;

/** What some words were found to mean. */
sealed interface Reading {
  /** Never empty. */
  record Found(Collection<Body> bodies) implements Reading {}

  /**
   * Words that ground nothing.
   *
   * @param why the end of a sentence that begins with the words
   * @param meanings referents for what they could mean, if they are ambiguous
   */
  record Missed(String words, String why, List<String> meanings) implements Reading {
    static Missed unknown(String words) {
      return new Missed(
          words, "is not the whole name of a part, an alias, a group or a sub-assembly", List.of());
    }

    static Missed ambiguous(String words, List<Thing> things) {
      return new Missed(
          words, "could mean any of " + things.size(), things.stream().map(Thing::handle).toList());
    }
  }
}
