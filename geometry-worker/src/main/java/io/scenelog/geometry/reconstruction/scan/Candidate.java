package io.scenelog.geometry.reconstruction.scan;

/**
 * A surface that may be a face, and the vertices that lie on it. Candidates overlap.
 *
 * @param misfits for each vertex, the square of the mean distance around it, in variances of the
 *     noise
 * @param slight whether it is so narrow or so tightly curved that it may be just a rounded-off edge
 */
@SuppressWarnings("ArrayRecordComponent") // Flat arrays, which nobody changes or compares.
record Candidate(Sheet sheet, int[] vertices, float[] misfits, boolean slight) {
  /** The same vertices on a surface that hardly differs. */
  Candidate on(Sheet other) {
    return new Candidate(other, vertices, misfits, slight);
  }
}
