package io.scenelog.geometry.manual;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.document.DocumentText.Passage;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import java.text.BreakIterator;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a document's blocks into passages that are short enough to cite, under their headings.
 */
final class Passages {
  /** Characters in a passage, and in a heading that stands over others. */
  private static final int LONGEST = 700;

  private static final int LONGEST_HEADING = 200;
  private static final Pattern SPACES = Pattern.compile("[\\h\\x0B]+");
  private static final Pattern LINE_BREAKS = Pattern.compile(" ?\\R[ \\r\\n]*");
  private static final Pattern INVISIBLE = Pattern.compile("[\\u00AD\\u200B\\uFEFF]");

  private final List<Passage> passages = new ArrayList<>();
  private final NavigableMap<Integer, String> headings = new TreeMap<>();
  private @Nullable Integer page;
  private int characters;

  /** Whether nothing has come under the last heading yet. */
  private boolean bareHeading;

  /** The paragraph that announced the list now being read, as in "You will need:". */
  private @Nullable String leadIn;

  static void checkLength(long characters) {
    if (characters > Limits.DOCUMENT_CHARACTERS) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "A document has at most %,d characters of text. Split it.",
          Limits.DOCUMENT_CHARACTERS);
    }
  }

  /** Headings on pages are only guessed, so a guess does not outlast its page. */
  void startPage(int number) {
    keepBareHeading();
    headings.clear();
    leadIn = null;
    page = number;
  }

  void heading(int level, String raw) {
    String text = tidy(raw);
    if (text.isEmpty() || text.length() > LONGEST_HEADING) {
      paragraph(text);
      return;
    }
    if (headings.ceilingKey(level) != null) {
      keepBareHeading();
    }
    headings.tailMap(level, true).clear();
    headings.put(level, text);
    bareHeading = true;
    leadIn = null;
  }

  void paragraph(String raw) {
    String text = tidy(raw);
    if (!text.isEmpty()) {
      add(text, List.copyOf(headings.values()));
      leadIn = text.endsWith(":") ? text : null;
    }
  }

  /**
   * An entry of a list, a row or a block of code, which stays with the paragraph that announced it.
   */
  void item(String raw) {
    String text = tidy(raw);
    if (text.isEmpty()) {
      return;
    }
    if (leadIn != null && passages.getLast().text().length() + text.length() < LONGEST) {
      Passage last = passages.removeLast();
      passages.add(new Passage(last.text() + "\n" + counted(text), last.section(), page));
    } else {
      add(
          text,
          Stream.concat(
                  headings.values().stream(),
                  Stream.ofNullable(leadIn).filter(lead -> lead.length() <= LONGEST_HEADING))
              .toList());
    }
  }

  List<Passage> all() {
    keepBareHeading();
    return List.copyOf(passages);
  }

  int characters() {
    return characters;
  }

  /** A heading with nothing under it, such as a drawing's label, is a passage itself. */
  private void keepBareHeading() {
    if (bareHeading) {
      add(
          headings.lastEntry().getValue(),
          List.copyOf(headings.headMap(headings.lastKey()).values()));
    }
  }

  private void add(String text, List<String> section) {
    bareHeading = false;
    for (int from = 0; from < text.length(); ) {
      int to =
          text.length() - from <= LONGEST
              ? text.length()
              : from + cut(text.substring(from, from + LONGEST));
      passages.add(new Passage(counted(text.substring(from, to).strip()), section, page));
      from = to;
    }
  }

  /** After the last whole sentence, or else line, or else word. */
  private static int cut(String text) {
    BreakIterator sentences = BreakIterator.getSentenceInstance(Locale.ROOT);
    sentences.setText(text);
    int whole = text.offsetByCodePoints(text.length(), -1);
    return IntStream.of(sentences.preceding(whole), text.lastIndexOf('\n'), text.lastIndexOf(' '))
        .filter(end -> end > LONGEST / 4)
        .findFirst()
        .orElse(whole);
  }

  private String counted(String text) {
    characters += text.length();
    checkLength(characters);
    return text;
  }

  private static String tidy(String raw) {
    String visible =
        INVISIBLE.matcher(Normalizer.normalize(raw, Normalizer.Form.NFC)).replaceAll("");
    return LINE_BREAKS.matcher(SPACES.matcher(visible).replaceAll(" ")).replaceAll("\n").strip();
  }
}
