/** Any shape as triangles, with its faces, normals and edges. */
@NullMarked
package io.scenelog.geometry.tessellation;

import org.jspecify.annotations.NullMarked;
