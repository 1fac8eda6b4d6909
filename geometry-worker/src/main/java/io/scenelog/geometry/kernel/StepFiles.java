package io.scenelog.geometry.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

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

  /** A shape as it comes back from a STEP file. */
  public static Brep writtenAndRead(Scope scope, Brep shape) {
    var written = new Document(scope);
    written.addPart("part", shape);
    var read = new Document(scope);
    try {
      Path file = Files.createTempFile("scenelog", ".step");
      try {
        read(read, Files.write(file, write(written)), 0);
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return DocumentContents.of(read).products().stream()
        .map(DocumentContents.Listed::shape)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow(() -> new KernelException("the shape was lost in STEP"));
  }

  private static native byte[] readInto(long document, byte[] path, int offset);

  private static native byte[] writeFrom(long document);
}
