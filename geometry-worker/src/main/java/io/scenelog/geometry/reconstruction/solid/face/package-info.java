/** Lays the edges around a face out in its surface's parameters, with seams and poles. */
@NullMarked
package io.scenelog.geometry.reconstruction.solid.face;

import org.jspecify.annotations.NullMarked;
