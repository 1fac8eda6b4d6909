package io.scenelog.contracts.selection;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Geometry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what a series of edits made of some elements of a shape. */
public record FollowElements(Geometry start, List<Element> elements, List<Reshaping> edits)
    implements Job<FollowElements.Result> {
  /**
   * One edit.
   *
   * @param descent the kernel's record of it, if there is one
   */
  public record Reshaping(Geometry from, Geometry to, @Nullable BlobHash descent) {}

  /** For each element, in order. */
  public record Result(List<Heirs> heirs) {}

  public record Heirs(List<Integer> indices, Fate fate) {}
}
