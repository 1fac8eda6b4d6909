package io.scenelog.geometry.source;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.journal.blob.Blobs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.stream.Collectors;

/** A file's bytes, mapped so that a large one takes no heap. They last until this closes. */
public final class Source implements AutoCloseable {
  /** No model is this large in any unit, and sums of powers of coordinates stay finite below it. */
  private static final double LARGEST_COORDINATE = 1e15;

  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(StandardCharsets.UTF_8);

  private final Arena arena = Arena.ofConfined();
  private final String name;
  private final ByteBuffer bytes;

  public Source(StoredFile file, Blobs blobs) {
    name = file.name();
    try (FileChannel channel = FileChannel.open(blobs.file(file.blob()))) {
      bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena).asByteBuffer();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String name() {
    return name;
  }

  public int size() {
    return bytes.capacity();
  }

  /** A little-endian view from the first byte. */
  public ByteBuffer bytes() {
    return bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The same, positioned after any byte order mark. */
  public ByteBuffer text() {
    int mark = BYTE_ORDER_MARK.length;
    boolean marked =
        size() >= mark && bytes.slice(0, mark).equals(ByteBuffer.wrap(BYTE_ORDER_MARK));
    return bytes().position(marked ? mark : 0);
  }

  /** The start of the text, one character for each byte. */
  public String head(int length) {
    ByteBuffer text = text();
    return StandardCharsets.ISO_8859_1
        .decode(text.limit(text.position() + Math.min(text.remaining(), length)))
        .toString();
  }

  /** All the text, one character for each byte, with a line feed alone at the end of each line. */
  public String plainLines() {
    return head(size())
        .lines()
        .map(String::stripTrailing)
        .collect(Collectors.joining("\n", "", "\n"));
  }

  /** The cause goes on from the file's name, as in "is cut short". */
  @com.google.errorprone.annotations.FormatMethod
  public Refusal unreadable(String cause, Object... values) {
    return new Refusal(
        ErrorCode.UNREADABLE_FILE,
        "'%s' %s. Export or copy it again.",
        name,
        String.format(Locale.ROOT, cause, values));
  }

  /** Passes on a number that can be a coordinate. */
  public double coordinate(double value) {
    if (Math.abs(value) <= LARGEST_COORDINATE) {
      return value;
    }
    throw unreadable("is damaged: it has %s as a coordinate", value);
  }

  @Override
  public void close() {
    arena.close();
  }
}
