package io.scenelog.action.corpus;

import io.scenelog.action.Resources;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What the words of a question ask of a passage, as {@code questions.txt} lists them. */
final class Vocabulary {
  /** In a phrase, any number. */
  static final String NUMBER = "#";

  static final Vocabulary ENGLISH = new Vocabulary();

  /** The word before a line's colon. A phrase on several lines has the last of these. */
  enum Role {
    /** It says nothing of the subject. */
    IGNORE,
    /** A passage with it is better, but one can answer without. */
    OPTIONAL,
    /** Any phrase of the line can stand for it. Words that are not listed are of this kind. */
    SAME,
    /** It tells one part from another, so a passage must have it. */
    EXACT,
    /**
     * It is the thing asked for. A passage must have a phrase from either side of the {@code >}.
     */
    ASKS
  }

  /** A phrase's role, and the phrases that meet it, as stems. */
  record Entry(List<String> phrase, Role role, List<List<String>> metBy) {}

  private final Map<List<String>, Entry> entries = new HashMap<>();
  private int longestPhrase;

  private Vocabulary() {
    for (String line : Resources.lines(Vocabulary.class, "questions.txt")) {
      String[] sides = line.split("[:>]", -1);
      Role role = Role.valueOf(sides[0].toUpperCase(Locale.ROOT));
      List<List<String>> phrases = phrases(sides[1]);
      List<List<String>> answers = sides.length > 2 ? phrases(sides[2]) : List.of();
      for (List<String> phrase : phrases) {
        List<List<String>> kin = role == Role.SAME || role == Role.ASKS ? phrases : List.of(phrase);
        entries.merge(
            phrase,
            new Entry(phrase, role, Stream.concat(kin.stream(), answers.stream()).toList()),
            Vocabulary::merged);
        longestPhrase = Math.max(longestPhrase, phrase.size());
      }
    }
  }

  /** The longest listed phrase that the stems start with, or else their first alone. */
  Entry first(List<String> stems) {
    for (int length = Math.min(longestPhrase, stems.size()); length > 0; length--) {
      Entry entry = entries.get(stems.subList(0, length));
      if (entry != null) {
        return entry;
      }
    }
    List<String> word = List.of(stems.getFirst());
    return new Entry(word, isNumber(stems.getFirst()) ? Role.EXACT : Role.SAME, List.of(word));
  }

  static boolean isNumber(String stem) {
    return Character.isDigit(stem.charAt(0));
  }

  /** What is asked for has no synonyms but its own: "torque" is not answered by "tighten". */
  private static Entry merged(Entry one, Entry other) {
    if ((one.role == Role.ASKS) != (other.role == Role.ASKS)) {
      return one.role == Role.ASKS ? one : other;
    }
    return new Entry(
        one.phrase,
        Collections.max(List.of(one.role, other.role)),
        Stream.concat(one.metBy.stream(), other.metBy.stream()).distinct().toList());
  }

  private static List<List<String>> phrases(String list) {
    return Arrays.stream(list.split(","))
        .map(
            phrase ->
                Stems.OF_QUESTIONS.in(phrase.replace(NUMBER, "0")).stream()
                    .map(stem -> isNumber(stem) ? NUMBER : stem)
                    .toList())
        .toList();
  }
}
