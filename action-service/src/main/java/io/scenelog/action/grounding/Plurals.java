package io.scenelog.action.grounding;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** English plurals, both ways. Only real endings count, so that "bras" is never "brass". */
final class Plurals {
  private static final Map<String, String> IRREGULAR =
      Map.of(
          "foot",
          "feet",
          "tooth",
          "teeth",
          "axis",
          "axes",
          "antenna",
          "antennae",
          "radius",
          "radii",
          "index",
          "indices",
          "matrix",
          "matrices",
          "helix",
          "helices",
          "vertex",
          "vertices");
  private static final Pattern HISSES = Pattern.compile(".*(?:s|x|z|ch|sh)");
  private static final Pattern SOFT_Y = Pattern.compile(".*[^aeiou]y");
  private static final Pattern SOFT_F = Pattern.compile(".*(?:[la]f|ife)");
  private static final Pattern ONLY_ENDS_IN_S = Pattern.compile(".*(?:ss|us|is)|lens|[^aeiouy]*");

  /** A longer phrase is looked at in its last words only. */
  private static final int MOST_WORDS = 12;

  private Plurals() {}

  /** Whether a word is surely a plural. SHCS and chassis are not. */
  static boolean isPlural(String word) {
    return IRREGULAR.containsValue(word)
        || (word.endsWith("s") && !ONLY_ENDS_IN_S.matcher(word).matches());
  }

  /**
   * The phrase with one of its words in the singular, as "bolts M3" has it, and with all of them.
   */
  static List<List<String>> singulars(List<String> phrase) {
    var phrases = new ArrayList<>(varied(phrase, Plurals::singularsOf));
    if (phrases.size() > 1) {
      phrases.add(
          phrase.stream()
              .map(
                  word ->
                      isPlural(word) ? singularsOf(word).stream().findFirst().orElse(word) : word)
              .toList());
    }
    return phrases;
  }

  static List<List<String>> plurals(List<String> phrase) {
    return varied(phrase, Plurals::pluralsOf);
  }

  private static List<List<String>> varied(
      List<String> phrase, Function<String, List<String>> forms) {
    var phrases = new ArrayList<List<String>>();
    for (int i = phrase.size() - 1; i >= Math.max(0, phrase.size() - MOST_WORDS); i--) {
      for (String form : forms.apply(phrase.get(i))) {
        var changed = new ArrayList<>(phrase);
        changed.set(i, form);
        phrases.add(changed);
      }
    }
    return phrases;
  }

  private static List<String> singularsOf(String word) {
    var guesses = new ArrayList<>(IRREGULAR.keySet());
    if (word.endsWith("s") && word.length() > 2) {
      String stem = word.substring(0, word.length() - 2);
      String shorter = word.substring(0, word.length() - 3);
      guesses.addAll(
          List.of(
              word.substring(0, word.length() - 1),
              stem,
              shorter + "y",
              shorter + "f",
              shorter + "fe"));
    }
    return guesses.stream()
        .filter(guess -> guess.regionMatches(0, word, 0, 1) && pluralsOf(guess).contains(word))
        .toList();
  }

  private static List<String> pluralsOf(String word) {
    if (word.length() < 2) {
      return List.of();
    }
    var forms = new ArrayList<String>();
    Optional.ofNullable(IRREGULAR.get(word)).ifPresent(forms::add);
    if (HISSES.matcher(word).matches() || word.endsWith("o")) {
      forms.add(word + "es");
    }
    if (SOFT_Y.matcher(word).matches()) {
      forms.add(word.substring(0, word.length() - 1) + "ies");
    }
    if (SOFT_F.matcher(word).matches()) {
      forms.add(word.substring(0, word.lastIndexOf('f')) + "ves");
    }
    if (!word.endsWith("s") || !word.matches(".*[aeiouy].*")) {
      forms.add(word + "s");
    }
    return forms;
  }
}
