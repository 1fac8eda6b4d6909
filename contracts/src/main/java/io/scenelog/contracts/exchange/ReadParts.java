package io.scenelog.contracts.exchange;

import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.BodyKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file into parts, and stores their shapes durably. A file with no parts is a failure.
 *
 * @param unit for a format that declares none; millimetres by default
 */
public record ReadParts(InputFile input, FileFormat format, @Nullable LengthUnit unit)
    implements Job<ReadParts.Result> {
  /**
   * The file's content.
   *
   * @param root the name of its top assembly, or else one made from the file's
   * @param parts with groups that are relative to the root
   * @param animations whose motions are only cached, and name parts by {@link #keyOfPart}
   */
  public record Result(
      String root, List<Part> parts, List<Animation> animations, List<String> warnings) {}

  /** Stands for a part, by its index, until it is a body with a key. */
  public static BodyKey keyOfPart(int index) {
    return new BodyKey(Integer.toString(index));
  }
}
