/** Turns triangles and edges into shaded, anti-aliased pixels, on all cores and with no GPU. */
@NullMarked
package io.scenelog.geometry.raster;

import org.jspecify.annotations.NullMarked;
