/** The curves of a rebuilt solid's edges, and how they are found from points. */
@NullMarked
package io.scenelog.geometry.reconstruction.solid.curve;

import org.jspecify.annotations.NullMarked;
