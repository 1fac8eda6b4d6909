package io.scenelog.contracts.display;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Shape;

/**
 * Gives a shape's triangles, in its own coordinates, as a cached blob whose arrays go to a GPU as
 * they are. It is little-endian, with no padding:
 *
 * <pre>
 * uint32  magic             the letters SLD1
 * uint32  N, T, F, S, E     counts of nodes, triangles, faces, segments and edges
 * float64 origin[3]         add it to every position; zero unless the shape lies far out
 * float32 positions[3 N]    from byte 48
 * float32 normals[3 N]      of unit length
 * uint32  triangles[3 T]    nodes, counter-clockwise from outside
 * uint32  segments[2 S]     nodes, the lines to draw; seams have none
 * uint32  faceStarts[F + 1] face f has the triangles from faceStarts[f] up to faceStarts[f + 1]
 * uint32  edgeStarts[E + 1] the same for an edge's segments
 * </pre>
 *
 * No node belongs to two faces of a B-rep. For a mesh body F and E are 0, the segments are its
 * creases and borders, and a face index, as in {@code FaceColors}, is a triangle's index.
 */
public record BuildDisplayMesh(Shape shape) implements Job<BuildDisplayMesh.Result> {
  public record Result(BlobHash blob, long size, int triangles) {}
}
