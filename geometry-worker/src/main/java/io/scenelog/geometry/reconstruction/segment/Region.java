package io.scenelog.geometry.reconstruction.segment;

import io.scenelog.geometry.reconstruction.surface.Surface;

/**
 * The fit of one edge-connected set of triangles.
 *
 * @param outward whether the surface's normal points the way that the triangles' do; true for
 *     planes and freeform regions, false for a hole
 * @param rmsResidual the root mean square of the vertices' distances to the surface
 * @param confidence from 0 to 1
 */
public record Region(Surface surface, boolean outward, double rmsResidual, double confidence) {}
