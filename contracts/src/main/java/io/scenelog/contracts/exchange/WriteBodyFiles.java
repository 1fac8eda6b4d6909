package io.scenelog.contracts.exchange;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Geometry;
import java.util.List;

/**
 * Writes each geometry, in its place, as the output folder holds it: text BREP, or binary STL for a
 * mesh.
 */
public record WriteBodyFiles(List<Geometry> geometries) implements Job<WriteBodyFiles.Result> {
  /** Cached blobs, in the same order. */
  public record Result(List<BlobHash> files) {}
}
