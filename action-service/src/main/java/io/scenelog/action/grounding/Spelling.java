package io.scenelog.action.grounding;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What does and does not matter in how a name is written. */
public final class Spelling {
  private static final Pattern APOSTROPHES = Pattern.compile("['’]");
  private static final Pattern SEPARATORS = Pattern.compile("(?U)[\\s\\p{P}\\p{Cf}`&&[^#%&*@]]+");

  /** As in {@code Bolt (2)}, {@code Bolt:1}, {@code Bolt<3>} and {@code Bolt.001}. */
  private static final Pattern COPY_MARK =
      Pattern.compile(
          "(?:\\(\\d{1,6}\\)|\\[\\d{1,6}]|<\\d{1,6}>|(?<!:):\\d{1,6}|(?<!\\d)\\.0\\d\\d)$");

  /** As in {@code Plate v12}, {@code Screws (20x)}, {@code ROD_ASM} and {@code Plate.SLDPRT}. */
  private static final Pattern FILING_MARK =
      Pattern.compile(
          "(?i)(?:[ _-]v\\d{1,4}(?:\\.\\d{1,4})?|\\(\\d{1,6}x\\)|_asm|_prt|\\.(?:sldprt|sldasm|ipt|iam|prt|asm|par|catpart|catproduct|step|stp|stl))$");

  /** More than any CAD program piles onto one name. */
  private static final int MOST_MARKS = 6;

  private Spelling() {}

  /** The words of a name, in lower case, without its separators. */
  public static List<String> words(String text) {
    String plain =
        Normalizer.normalize(text, Normalizer.Form.NFKC)
            .toUpperCase(Locale.ROOT)
            .toLowerCase(Locale.ROOT);
    plain = APOSTROPHES.matcher(plain).replaceAll("").replace("&", " and ").replace('×', 'x');
    return SEPARATORS.splitAsStream(plain).filter(word -> !word.isEmpty()).toList();
  }

  /** Equal for two spellings of one name. */
  public static String key(String text) {
    List<String> words = words(text);
    return words.isEmpty() ? text.strip() : key(words);
  }

  /** Words run together, except where that would make M2.5 into M25, or Motor S into motors. */
  static String key(List<String> words) {
    var key = new StringBuilder();
    for (String word : words) {
      if (word.equals("the") && words.size() > 1) {
        continue;
      }
      boolean joinsDigits =
          !key.isEmpty()
              && Character.isDigit(key.charAt(key.length() - 1))
              && Character.isDigit(word.charAt(0));
      key.append(joinsDigits || word.equals("s") ? " " : "").append(word);
    }
    return key.toString();
  }

  /**
   * Gives each key of a name, and whether it is the name itself and not just the name less a
   * version.
   */
  static void eachKey(String name, BiConsumer<String, Boolean> keys) {
    keys.accept(key(name), true);
    String rest = name.strip();
    boolean whole = true;
    for (int marks = 0; marks < MOST_MARKS; marks++) {
      Matcher mark = COPY_MARK.matcher(rest);
      if (!mark.find()) {
        mark = FILING_MARK.matcher(rest);
        whole = false;
        if (!mark.find()) {
          return;
        }
      }
      rest = rest.substring(0, mark.start()).strip();
      if (rest.isEmpty()) {
        return;
      }
      keys.accept(key(rest), whole);
    }
  }
}
