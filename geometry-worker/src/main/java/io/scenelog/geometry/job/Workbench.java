package io.scenelog.geometry.job;

import io.scenelog.contracts.manifest.Shape;
import io.scenelog.geometry.shape.Gauge;
import io.scenelog.geometry.shape.ShapeData;
import io.scenelog.geometry.tessellation.Tessellator;
import io.scenelog.journal.blob.Blobs;

/** What a child process lends to its jobs, which it runs one at a time. */
public record Workbench(
    Blobs blobs, Gauge gauge, Tessellator tessellator, Cancellation cancellation) {
  public Workbench(Blobs blobs) {
    this(blobs, new Gauge(), new Tessellator(), new Cancellation());
  }

  public ShapeData load(Shape shape) {
    return ShapeData.stored(shape, blobs);
  }
}
