package io.scenelog.contracts.exchange;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.selection.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes parts to one file, kept in the cache.
 *
 * @param title names the top assembly, where the parts have no common one
 * @param tolerance how far triangles may be from a surface
 * @param layFlat the face that all the parts are turned to stand on
 */
public record WriteParts(
    String title,
    List<Part> parts,
    FileFormat format,
    @Nullable Double tolerance,
    @Nullable Target layFlat,
    @Nullable Animated animated)
    implements Job<WriteParts.Result> {
  /** Animations, and the key by which they know each of the parts. */
  public record Animated(List<Animation> animations, List<BodyKey> keys) {}

  public record Result(BlobHash blob, long size, List<String> warnings) {}
}
