package io.scenelog.action.ask;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What was typed, as words and punctuation that remember where they stood. */
final class Sentence {
  /** A hyphen or an underscore inside a word only separates, and a line break ends a clause. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?iU)(?<=\\w)['’]s\\b|(?:(?<!\\S)-)?\\d+(?:\\.\\d+)?|\\p{L}[\\p{L}\\p{M}\\d]*(?:['’](?!s\\b)\\p{L}+)?|\\n|(?!(?<=\\w)[-_]\\w)[^\\s\\p{Cf}]");

  private static final Pattern QUOTE = Pattern.compile("[\"“”„«»'‘’`]");

  private final String text;
  private final List<MatchResult> places;
  private final List<String> words;

  Sentence(String text, Grammar grammar) {
    this.text = text.strip();
    places = TOKEN.matcher(this.text).results().toList();
    words = places.stream().map(place -> grammar.respelt(plain(place.group()))).toList();
  }

  int length() {
    return words.size();
  }

  /** In lower case and without apostrophes. Every quotation mark is {@code "}. */
  String word(int at) {
    return at < words.size() ? words.get(at) : "";
  }

  /** Some words as they were typed. */
  String typed(int from, int to) {
    return text.substring(places.get(from).start(), places.get(to - 1).end());
  }

  boolean hasQuestionMark() {
    return words.contains("?");
  }

  private static String plain(String token) {
    String lower = token.toLowerCase(Locale.ROOT).replace('’', '\'');
    if (QUOTE.matcher(token).matches()) {
      return "\"";
    }
    return lower.equals("'s") ? lower : lower.replace("'", "").replace('\n', ';');
  }
}
