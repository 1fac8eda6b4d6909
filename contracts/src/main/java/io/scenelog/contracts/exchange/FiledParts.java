package io.scenelog.contracts.exchange;

import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.BodyKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The content of a blob, as JSON: a file's parts and animations as it had them.
 *
 * @param stem of the file's name, which parts without a name took
 * @param keys of the body that each part became
 */
public record FiledParts(
    String stem,
    @Nullable LengthUnit unit,
    List<Part> parts,
    List<BodyKey> keys,
    List<FiledAnimation> animations) {
  /** An animation as it was stored, which may be under another name than the file's. */
  public record FiledAnimation(String nameInFile, Animation stored) {}
}
