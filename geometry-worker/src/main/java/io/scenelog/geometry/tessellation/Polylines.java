package io.scenelog.geometry.tessellation;

import java.util.BitSet;

/**
 * Lines through a mesh's vertices. For a B-rep, line i is edge i, and is empty if that is only a
 * point. For a mesh body they are its creases and borders, one segment each.
 *
 * @param starts line i has the vertices from {@code starts[i]} up to {@code starts[i + 1]}
 * @param seams the lines with one face on both sides, which are not drawn
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Polylines(int[] starts, int[] vertices, BitSet seams) {
  public int count() {
    return starts.length - 1;
  }
}
