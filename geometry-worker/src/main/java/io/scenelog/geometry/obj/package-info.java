/** Wavefront OBJ files and their material libraries. */
@NullMarked
package io.scenelog.geometry.obj;

import org.jspecify.annotations.NullMarked;
