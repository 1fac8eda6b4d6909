package io.scenelog.action.grounding;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The words before a name, such as "all six of the".
 *
 * @param length how many words that is
 * @param single whether they point at one thing, unless the name is a plural
 * @param count how many things they say there are, or 0
 */
record Determiner(int length, boolean single, int count) {
  private static final Set<String> POINTING =
      Set.of("the", "a", "an", "this", "that", "these", "those", "my", "our", "its");
  private static final Set<String> SWEEPING = Set.of("all", "every", "each");
  private static final Set<String> NEUTRAL = Set.of("of", "whole", "entire", "only", "just");
  private static final List<String> NUMBERS =
      List.of(
          "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
          "twelve");
  private static final int MOST_WORDS = 5;

  /**
   * Each way to read the start of a phrase as one, shortest first, since a name may begin with "A".
   */
  static List<Determiner> of(List<String> words) {
    var readings = new ArrayList<Determiner>();
    boolean pointing = false;
    boolean sweeping = false;
    int count = 0;
    for (int i = 0; i <= MOST_WORDS; i++) {
      if (i < words.size() && words.get(i).equals("the")) {
        // Keys leave it out, so a name that follows it must not be read as if it stood alone.
        pointing = true;
        continue;
      }
      readings.add(new Determiner(i, pointing && !sweeping, count));
      String word = i < words.size() - 1 ? words.get(i) : "";
      int number =
          word.matches("[1-9]\\d{0,5}")
              ? Integer.parseInt(word)
              : word.equals("both") ? 2 : NUMBERS.indexOf(word) + 1;
      if (number == 0
          && !POINTING.contains(word)
          && !SWEEPING.contains(word)
          && !NEUTRAL.contains(word)) {
        break;
      }
      pointing |= POINTING.contains(word);
      sweeping |= SWEEPING.contains(word);
      count = number > 0 ? number : count;
    }
    return readings;
  }

  boolean fits(int things, boolean plural) {
    return count > 0 ? count == things : things == 1 || plural || !single;
  }
}
