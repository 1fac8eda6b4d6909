package io.scenelog.contracts.inspection;

import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.selection.Element;
import io.scenelog.contracts.space.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks shapes. Its result has one report for each, in the same order. */
public record FindFlaws(List<Shape> shapes) implements Job<FindFlaws.Result> {
  public record Result(List<List<Flaw>> reports) {}

  /**
   * One kind of flaw in one shape.
   *
   * @param fatal whether it makes the shape invalid
   * @param elements the first few that have it
   * @param near a place that has it, in the shape's own coordinates
   */
  public record Flaw(String words, boolean fatal, List<Element> elements, @Nullable Vec3 near) {}
}
