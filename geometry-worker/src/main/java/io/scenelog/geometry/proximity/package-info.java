/** Finds what is near, inside or across a mesh, without looking at most of its triangles. */
@NullMarked
package io.scenelog.geometry.proximity;

import org.jspecify.annotations.NullMarked;
