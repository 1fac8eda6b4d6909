/** The surfaces that a face may lie on, and how each is fitted to points. */
@NullMarked
package io.scenelog.geometry.reconstruction.surface;

import org.jspecify.annotations.NullMarked;
