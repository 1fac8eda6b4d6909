/** Segments the meshes that CAD programs export, whose vertices lie on the true surfaces. */
@NullMarked
package io.scenelog.geometry.reconstruction.exported;

import org.jspecify.annotations.NullMarked;
