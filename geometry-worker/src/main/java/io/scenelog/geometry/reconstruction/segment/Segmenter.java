package io.scenelog.geometry.reconstruction.segment;

import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;

/** A way to divide one kind of mesh. The same mesh and noise give the same regions. */
public interface Segmenter {
  Segmentation segment(CleanMesh mesh, Noise noise, Cancellation cancellation);
}
