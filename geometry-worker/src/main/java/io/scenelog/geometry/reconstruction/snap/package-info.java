/** Restores what the designer meant: parallel, square, coaxial, tangent and equal. */
@NullMarked
package io.scenelog.geometry.reconstruction.snap;

import org.jspecify.annotations.NullMarked;
