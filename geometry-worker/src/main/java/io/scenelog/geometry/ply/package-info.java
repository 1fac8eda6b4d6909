/** PLY files. */
@NullMarked
package io.scenelog.geometry.ply;

import org.jspecify.annotations.NullMarked;
