package io.scenelog.contracts.inspection;

import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.contracts.selection.Target;
import java.util.List;

/** Describes the element of each target, in the scene's coordinates and in the same order. */
public record DescribeElements(List<Target> targets) implements Job<DescribeElements.Result> {
  public record Result(List<Feature> features) {}
}
