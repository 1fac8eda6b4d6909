package io.scenelog.action.corpus;

import io.scenelog.action.grounding.Grounding;
import io.scenelog.action.grounding.Spelling;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.action.Citation;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Manifest;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Cites a passage, with the bodies that it describes or names. */
record Citations(Manifest scene, Grounding grounding) {
  /** Words in the longest name that is looked for. */
  private static final int LONGEST_NAME = 6;

  private static final Pattern PAUSE = Pattern.compile("[,.;:!?|]\\s|\\n");

  private static final Pattern SLIGHT = Pattern.compile("[a-z]|\\d+");

  Citation of(SourcedPassage found) {
    var bodies =
        new LinkedHashSet<Body>(
            scene.bodies().existing(found.bodies()).limit(Limits.PAGE).toList());
    List<String> section = found.passage().section();
    if (!found.bare()) {
      PAUSE
          .splitAsStream(found.passage().text())
          .forEach(clause -> addNamed(Spelling.words(clause), bodies));
    }
    if (!section.isEmpty()) {
      addNamed(Spelling.words(section.getLast()), bodies);
    }
    return new Citation(
        found.source(),
        found.documentId(),
        found.passage().page(),
        section.isEmpty() ? null : String.join(" > ", section),
        found.passage().text(),
        bodies.stream().limit(Limits.PAGE).map(Body::id).toList());
  }

  /** The longest name wins, so "the probe carrier" does not name the probe. */
  private void addNamed(List<String> words, Set<Body> bodies) {
    for (int from = 0; from < words.size(); ) {
      int to = words.get(from).equals("the") ? from : Math.min(words.size(), from + LONGEST_NAME);
      for (; to > from; to--) {
        List<Body> named = named(words.subList(from, to));
        if (!named.isEmpty()) {
          bodies.addAll(named);
          break;
        }
      }
      from = Math.max(to, from + 1);
    }
  }

  /** A part may be called "A" or "2", but a text that says so seldom means it. */
  private List<Body> named(List<String> words) {
    boolean slight = words.size() == 1 && SLIGHT.matcher(words.getFirst()).matches();
    return slight ? List.of() : grounding.mentioned(words);
  }
}
