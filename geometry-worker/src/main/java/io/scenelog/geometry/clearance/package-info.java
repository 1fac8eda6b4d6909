/**
 * Distances, overlaps and deviations between bodies. Triangles say where to look, and the kernel
 * gives the exact answer.
 */
@NullMarked
package io.scenelog.geometry.clearance;

import org.jspecify.annotations.NullMarked;
