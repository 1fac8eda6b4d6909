package io.scenelog.contracts.exchange;

import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Placement;
import java.util.List;

/** Finds the tight bounds of shapes in new places. */
public record PlaceShapes(List<Placing> placings) implements Job<PlaceShapes.Result> {
  public record Placing(Shape shape, Placement placement) {}

  /** In the same order. */
  public record Result(List<Geometry> geometries) {}
}
