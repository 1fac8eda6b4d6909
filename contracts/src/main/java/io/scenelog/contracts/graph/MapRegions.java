package io.scenelog.contracts.graph;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.job.Job;

/**
 * Tells a session's regions in the triangles of its body's display mesh, as a cached blob. It is
 * little-endian, with no padding:
 *
 * <pre>
 * uint32  T, R           counts of triangles and regions
 * int32   regions[T]     -1 for a triangle that the repair dropped
 * float32 deviations[T]  in mm; zero unless they are asked for
 * uint8   types[R]       plane, cylinder, cone, sphere, torus or freeform, counted from 0
 * </pre>
 *
 * @param deviations whether to measure them, which builds the solid
 */
public record MapRegions(RebuildSolid session, boolean deviations)
    implements Job<MapRegions.Result> {
  public record Result(BlobHash blob) {}
}
