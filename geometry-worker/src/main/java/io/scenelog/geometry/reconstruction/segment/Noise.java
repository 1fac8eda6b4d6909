package io.scenelog.geometry.reconstruction.segment;

/**
 * How exact a mesh is.
 *
 * @param tolerance the distance within which a vertex counts as lying on a surface
 * @param scan whether the triangles ignore the part's edges, as a scanner's do
 */
public record Noise(double tolerance, boolean scan) {}
