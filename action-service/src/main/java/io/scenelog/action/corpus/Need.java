package io.scenelog.action.corpus;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Something that a passage must say, to answer a question.
 *
 * @param firm whether no passage can answer without it
 * @param counted whether the question is how many of it there are
 */
record Need(Vocabulary.Entry entry, boolean firm, boolean counted) {
  /**
   * Stems between a count and its noun, as in "5 x 6 x 3 mm round magnets", or in "take the belt
   * off".
   */
  private static final int REACH = 5;

  /** Those that may follow a verb's object. */
  private static final Set<String> PARTICLES = Set.of("off", "out", "apart", "down", "away");

  private static final Set<String> NUMBER_WORDS =
      Set.copyOf(
          Stems.OF_QUESTIONS.in(
              "one two three four five six seven eight nine ten eleven twelve twenty thirty fifty hundred dozen pair single"));

  private static final Set<String> PHRASE_ENDS =
      Set.copyOf(
          Stems.OF_QUESTIONS.in("the a an every to in on at for with and or from by is are"));

  boolean isMetBy(List<String> stems) {
    for (List<String> phrase : entry.metBy()) {
      for (int at = 0; at + phrase.size() <= stems.size(); at++) {
        if (standsAt(phrase, stems, at) && (!counted || hasCount(stems, at))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean standsAt(List<String> phrase, List<String> stems, int at) {
    if (phrase.size() == 2
        && phrase.getFirst().equals(stems.get(at))
        && PARTICLES.contains(phrase.getLast())) {
      return stems
          .subList(at + 1, Math.min(stems.size(), at + 1 + REACH))
          .contains(phrase.getLast());
    }
    for (int i = 0; i < phrase.size(); i++) {
      String stem = stems.get(at + i);
      if (!(phrase.get(i).equals(Vocabulary.NUMBER)
          ? isNumber(stem)
          : phrase.get(i).equals(stem))) {
        return false;
      }
    }
    return true;
  }

  /** A number shortly before it, or a figure just after it, as in a table. */
  private static boolean hasCount(List<String> stems, int at) {
    return phrase(stems.subList(Math.max(0, at - REACH), at).reversed()).anyMatch(Need::isNumber)
        || phrase(stems.subList(at + 1, Math.min(stems.size(), at + REACH)))
            .anyMatch(Vocabulary::isNumber);
  }

  private static Stream<String> phrase(List<String> stems) {
    return stems.stream().takeWhile(stem -> !PHRASE_ENDS.contains(stem));
  }

  private static boolean isNumber(String stem) {
    return Vocabulary.isNumber(stem) || NUMBER_WORDS.contains(stem);
  }
}
