/** Finds the faces of a noisy scan, whose triangles ignore the part's edges. */
@NullMarked
package io.scenelog.geometry.reconstruction.scan;

import org.jspecify.annotations.NullMarked;
