package io.scenelog.geometry.step;

import static io.scenelog.contracts.error.ErrorCode.UNREADABLE_FILE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.contracts.error.Refusal;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** The text of a STEP file, below its entities: how it starts and ends, and how it spells names. */
final class StepText {
  private static final String OPENING = "ISO-10303-21";
  private static final String CLOSING = "END-" + OPENING;

  /** Room for the comments before the opening line, and the signatures after the closing one. */
  private static final int MARGIN_BYTES = 1 << 16;

  private StepText() {}

  /**
   * Refuses what is not a whole STEP file, of which OCCT would read as much as it could.
   *
   * @return where the opening line starts, which is after any byte order mark
   */
  static int checkWhole(Path file, String name) {
    try (var in = new RandomAccessFile(file.toFile(), "r")) {
      if (in.length() == 0) {
        throw new Refusal(UNREADABLE_FILE, "'%s' is empty. Export or copy it again.", name);
      }
      int start = margin(in, 0).indexOf(OPENING + ";");
      if (start < 0) {
        throw new Refusal(
            UNREADABLE_FILE,
            "'%s' is not a STEP file: it does not start with '%s;'. If it is compressed, unpack it; if it is of another format, give that format.",
            name,
            OPENING);
      }
      if (!margin(in, Math.max(0, in.length() - MARGIN_BYTES)).contains(CLOSING)) {
        throw new Refusal(
            UNREADABLE_FILE,
            "'%s' is cut short: it ends after %d bytes, without '%s;'. Export or copy it again.",
            name,
            in.length(),
            CLOSING);
      }
      return start;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static boolean isUtf8(Path file) {
    try (Reader text = Files.newBufferedReader(file, UTF_8)) {
      text.transferTo(Writer.nullWriter());
      return true;
    } catch (CharacterCodingException e) {
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static boolean isAscii(String text) {
    return text.chars().allMatch(c -> c <= '~');
  }

  /** Spells a name in plain ASCII. A backslash is escaped too, or it could start an escape. */
  static String quoted(String name) {
    return name.codePoints().mapToObj(StepText::spell).collect(Collectors.joining("", "'", "'"));
  }

  private static String spell(int character) {
    if (character == '\'') {
      return "''";
    }
    if (character >= ' ' && character <= '~' && character != '\\') {
      return Character.toString(character);
    }
    return Character.isBmpCodePoint(character)
        ? "\\X2\\%04X\\X0\\".formatted(character)
        : "\\X4\\%08X\\X0\\".formatted(character);
  }

  private static String margin(RandomAccessFile in, long from) throws IOException {
    byte[] bytes = new byte[(int) Math.min(MARGIN_BYTES, in.length() - from)];
    in.seek(from);
    in.readFully(bytes);
    return new String(bytes, ISO_8859_1);
  }
}
