package io.scenelog.geometry.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;

/** OCCT's STEP reader and writer. The reader opens no file but the one that it is given. */
public final class StepFiles {
  /**
   * What the reader found besides the document.
   *
   * @param loneProductId the id of the file's product if it has only one, or nothing
   * @param fault the first damage that it read past, or nothing
   * @param externalFiles the files that this one refers to
   */
  public record Notes(String loneProductId, String fault, List<String> externalFiles) {}

  private StepFiles() {}

  public static Notes read(Document into, Path file, int offset) {
    var notes = new Packet(readInto(into.handle(), file.toString().getBytes(UTF_8), offset));
    return new Notes(notes.nextText(), notes.nextText().strip(), notes.nextList(notes::nextText));
  }

  public static byte[] write(Document document) {
    return writeFrom(document.handle());
  }

  private static native byte[] readInto(long document, byte[] path, int offset);

  private static native byte[] writeFrom(long document);
}
