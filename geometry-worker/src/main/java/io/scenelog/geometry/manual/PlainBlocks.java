package io.scenelog.geometry.manual;

import java.util.regex.Pattern;

/** Finds paragraphs, lists and headings in text that has no markup. */
final class PlainBlocks {
  private static final Pattern BULLET = Pattern.compile("(?:[-*+•▪◦–]|\\d{1,3}[.)])\\h.*");
  private static final Pattern RULE = Pattern.compile("[-=_*~\\h]*");

  /** A few words, perhaps numbered, with no figure in them and no end to them. */
  private static final Pattern HEADING =
      Pattern.compile("#{1,6} .*|(?:\\d[\\d.]{0,8} )?[\\p{Lu}\\p{Lo}][\\p{L}\\p{M} &/'’-]{1,50}");

  /** Capitals are a heading even with figures in them, if a sentence starts on the next line. */
  private static final Pattern CAPITALS =
      Pattern.compile("(?=.{0,57}\\p{Lu}{3})[^\\p{Ll}.:]{3,60}");

  private static final Pattern SENTENCE_START = Pattern.compile("\\p{Lu} ?\\p{Ll}.*");

  /** A line that starts like this is no wrapped rest of the line before. */
  private static final Pattern FIELD = Pattern.compile("\\p{Lu}[^.:]{0,40}(?::\\h|\\t| {2}).*");

  private final Passages passages;
  private final StringBuilder block = new StringBuilder();
  private boolean afterHeading;
  private int blocks;

  /** Text that starts with two headings has a title, which stands over all of its sections. */
  private int sectionLevel = 1;

  PlainBlocks(Passages passages) {
    this.passages = passages;
  }

  void read(String text) {
    text.lines().map(String::strip).forEach(this::line);
    endBlock();
  }

  private void line(String line) {
    if (RULE.matcher(line).matches()) {
      endBlock();
      return;
    }
    if (CAPITALS.matcher(block).matches() && SENTENCE_START.matcher(line).matches()) {
      block.insert(0, "# ");
    }
    if (BULLET.matcher(line).matches()
        || FIELD.matcher(line).matches()
        || (Character.isUpperCase(line.charAt(0)) && HEADING.matcher(block).matches())) {
      endBlock();
    }
    boolean hyphenated =
        block.length() > 1
            && block.charAt(block.length() - 1) == '-'
            && Character.isLetter(block.charAt(block.length() - 2));
    block.append(block.isEmpty() || hyphenated ? "" : " ").append(line);
  }

  private void endBlock() {
    if (block.isEmpty()) {
      return;
    }
    String text = block.toString();
    boolean heading =
        HEADING.matcher(text).matches() || (blocks == 0 && CAPITALS.matcher(text).matches());
    if (heading) {
      sectionLevel = blocks == 1 && afterHeading ? 2 : sectionLevel;
      passages.heading(
          afterHeading && blocks > 1 ? sectionLevel + 1 : sectionLevel,
          text.replaceFirst("^#+ ", ""));
    } else if (BULLET.matcher(text).matches()) {
      passages.item(text);
    } else {
      passages.paragraph(text);
    }
    afterHeading = heading;
    blocks++;
    block.setLength(0);
  }
}
