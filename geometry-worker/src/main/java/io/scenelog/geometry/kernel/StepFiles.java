package io.scenelog.geometry.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;

/**
 * OCCT's STEP reader, and the bridge's writer of shapes. The reader opens no file but the one that
 * it is given.
 */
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

  /** A face that has no form in STEP is a failure. */
  @SuppressWarnings("EnumOrdinal") // The bridge lists them in this order.
  public static StepShape write(Brep shape, StepShape.Globes globes) {
    var packet = new Packet(writeShape(shape.handle(), globes.ordinal()));
    return new StepShape(
        packet.nextBytes(),
        packet.nextInt(),
        packet.nextDoubles(1)[0],
        packet.nextFlag(),
        packet.nextIntArray(),
        packet.nextIntArray(),
        packet.nextIntArray(),
        packet.nextIntArray(),
        packet.nextIntArray());
  }

  private static native byte[] writeShape(long shape, int globes);

  private static native byte[] readInto(long document, byte[] path, int offset);
}
