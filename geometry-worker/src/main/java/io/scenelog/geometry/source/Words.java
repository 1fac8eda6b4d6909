package io.scenelog.geometry.source;

import com.fasterxml.jackson.core.io.NumberInput;
import io.scenelog.contracts.error.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Reads text word by word and line by line, making no object for a word or a number. Lines end in
 * any of the usual ways, and go on after a backslash at their end.
 */
public final class Words {
  private static final int LONGEST_NUMBER = 400;
  private static final int QUOTED_BYTES = 40;

  private final Source source;
  private final ByteBuffer bytes;
  private final char[] digits = new char[LONGEST_NUMBER];
  private int start;
  private int end;

  public Words(Source source) {
    this.source = source;
    bytes = source.text();
    start = bytes.position();
    end = start;
  }

  /** Moves to the next word, on whichever line. False at the end of the file. */
  public boolean next() {
    while (!nextOnLine()) {
      if (end == bytes.limit()) {
        return false;
      }
      end++;
    }
    return true;
  }

  /** Moves to the next word of this line, if it has one. */
  public boolean nextOnLine() {
    int at = end;
    while (at < bytes.limit()) {
      byte next = bytes.get(at);
      if (isBlank(next) && !isBreak(next)) {
        at++;
      } else if (next == '\\' && at + 1 < bytes.limit() && isBreak(bytes.get(at + 1))) {
        at = afterBreak(at + 1);
      } else {
        break;
      }
    }
    start = at;
    while (at < bytes.limit() && !isBlank(bytes.get(at))) {
      at++;
    }
    end = at;
    return end > start;
  }

  /** Whether the word is this lower-case one, in any letter case. */
  public boolean is(String keyword) {
    if (end - start != keyword.length()) {
      return false;
    }
    for (int i = 0; i < keyword.length(); i++) {
      if (Character.toLowerCase(bytes.get(start + i)) != keyword.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  public boolean startsWith(char first) {
    return bytes.get(start) == first;
  }

  public String word() {
    return text(start, Math.min(end, start + QUOTED_BYTES));
  }

  public double number() {
    return number(end);
  }

  /** The whole number at the start of a word such as 7/2/5. */
  public int index() {
    int stop = start;
    while (stop < end && bytes.get(stop) != '/') {
      stop++;
    }
    double value = number(stop);
    if (value != (int) value) {
      throw fault("a whole number");
    }
    return (int) value;
  }

  /** Passes over the rest of the line. */
  public void skipLine() {
    while (end < bytes.limit() && !isBreak(bytes.get(end))) {
      end++;
    }
  }

  /** Takes the rest of the line, such as a name with spaces. */
  public String restOfLine() {
    int from = end;
    skipLine();
    return text(from, end).strip();
  }

  /** Where the next line starts, which may be where binary data does. */
  public int nextLineOffset() {
    skipLine();
    return end == bytes.limit() ? end : afterBreak(end);
  }

  /** Refuses the file, because something else should be where this word is. */
  public Refusal fault(String expected) {
    if (end == bytes.limit()) {
      return source.unreadable(
          "is cut short: it ends on line %d, where %s should follow", line(), expected);
    }
    String found = start == end ? "nothing" : "'" + word() + "'";
    String hint = word().matches("[-+]?\\d+,\\d+.*") ? "; decimals need a point, not a comma" : "";
    return source.unreadable(
        "has %s on line %d, where %s should be%s", found, line(), expected, hint);
  }

  private double number(int stop) {
    int length = stop - start;
    if (length == 0 || length > LONGEST_NUMBER) {
      throw fault("a number");
    }
    for (int i = 0; i < length; i++) {
      digits[i] = (char) bytes.get(start + i);
    }
    try {
      return NumberInput.parseDouble(digits, 0, length, true);
    } catch (NumberFormatException e) {
      throw fault("a number");
    }
  }

  private int line() {
    int line = 1;
    for (int at = 0; at < start; ) {
      boolean ends = isBreak(bytes.get(at));
      line += ends ? 1 : 0;
      at = ends ? afterBreak(at) : at + 1;
    }
    return line;
  }

  private int afterBreak(int at) {
    return at
        + (bytes.get(at) == '\r' && at + 1 < bytes.limit() && bytes.get(at + 1) == '\n' ? 2 : 1);
  }

  private String text(int from, int to) {
    return StandardCharsets.UTF_8.decode(bytes.slice(from, to - from)).toString();
  }

  private static boolean isBlank(byte character) {
    return character >= 0 && character <= ' ';
  }

  private static boolean isBreak(byte character) {
    return character == '\n' || character == '\r';
  }
}
