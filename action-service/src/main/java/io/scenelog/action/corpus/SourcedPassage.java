package io.scenelog.action.corpus;

import io.scenelog.contracts.document.DocumentText.Passage;
import io.scenelog.contracts.manifest.BodyKey;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A passage in the corpus.
 *
 * @param context words that hold for all of it: a document's title, or a part's names
 * @param bodies those that it was written about
 * @param bare whether it is a name and says nothing more
 */
record SourcedPassage(
    String source,
    @Nullable String documentId,
    Passage passage,
    String context,
    List<BodyKey> bodies,
    boolean bare) {
  private static final Set<String> PRONOUNS =
      Set.of("it", "they", "them", "their", "this", "these", "those");

  /** All of its words, with those that it stands under. */
  String words() {
    return heading() + "\n" + passage.text();
  }

  /** Its words, with only the nearest of those that it stands under. */
  String nearWords() {
    return (passage.section().isEmpty() ? context : passage.section().getLast())
        + "\n"
        + passage.text();
  }

  /**
   * The stems of each sentence, with its headings, and with the sentence before if it leans on
   * that.
   */
  List<List<String>> statements() {
    List<String> heading = byLine(heading());
    BreakIterator sentences = BreakIterator.getSentenceInstance(Locale.ROOT);
    sentences.setText(passage.text());
    var statements = new ArrayList<List<String>>();
    for (int from = 0, to = sentences.next();
        to != BreakIterator.DONE;
        from = to, to = sentences.next()) {
      List<String> own = byLine(passage.text().substring(from, to));
      boolean leans =
          !statements.isEmpty()
              && (own.stream().anyMatch(PRONOUNS::contains) || !own.contains("the"));
      statements.add(
          Stream.concat((leans ? statements.getLast() : heading).stream(), own.stream()).toList());
    }
    return statements;
  }

  /** No phrase runs on across a line's end, which is marked by a stem that no word has. */
  private static List<String> byLine(String text) {
    return text.lines()
        .flatMap(line -> Stream.concat(Stems.OF_PASSAGES.in(line).stream(), Stream.of("\n")))
        .toList();
  }

  private String heading() {
    return context + "\n" + String.join("\n", passage.section());
  }
}
