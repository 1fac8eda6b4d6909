package io.scenelog.contracts.document;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A document's passages, in reading order. */
public record DocumentText(List<Passage> passages) {
  /**
   * A paragraph, a list item or a table's row, or a piece of a long one.
   *
   * @param section the headings that it stands under, outermost first
   * @param page from 1, in a document that has pages
   */
  public record Passage(String text, List<String> section, @Nullable Integer page) {}
}
