package io.scenelog.contracts.graph;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Shape;
import org.jspecify.annotations.Nullable;

/** Divides a mesh into regions, stored durably, and counts the nodes of any shape. */
public record FindRegions(Shape shape, @Nullable Double tolerance)
    implements Job<FindRegions.Result> {
  public record Result(NodeCounts counts, @Nullable BlobHash regions) {}
}
