/** Repairs a heap of triangles into oriented shells whose triangles know their neighbours. */
@NullMarked
package io.scenelog.geometry.reconstruction.mesh;

import org.jspecify.annotations.NullMarked;
