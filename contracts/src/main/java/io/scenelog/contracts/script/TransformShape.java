package io.scenelog.contracts.script;

import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.space.Placement;
import java.util.List;

/** Scales a shape about the scene's origin and then moves it. A new shape is stored durably. */
public record TransformShape(Geometry geometry, double scale, Placement motion)
    implements Job<TransformShape.Result> {
  public record Result(Geometry geometry, List<ManifestEvent.ShapeDerived> derived) {}
}
