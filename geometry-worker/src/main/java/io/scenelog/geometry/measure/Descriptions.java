package io.scenelog.geometry.measure;

import io.scenelog.contracts.inspection.DescribeElements;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.contracts.selection.Target;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.Topology;
import java.util.Objects;

/** Describes single elements, which spares measuring the rest of their shapes. */
public final class Descriptions {
  private Descriptions() {}

  public static DescribeElements.Result of(DescribeElements job, Workbench bench) {
    return new DescribeElements.Result(
        job.targets().stream().map(target -> feature(target, bench)).toList());
  }

  private static Feature feature(Target target, Workbench bench) {
    ElementKind kind = Objects.requireNonNull(target.element()).kind();
    return bench
        .load(target.geometry().shape())
        .inspect(brep -> Topology.describe(Topology.target(brep, target), kind).getFirst());
  }
}
