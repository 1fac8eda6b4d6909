/** The blobs that viewers draw. */
@NullMarked
package io.scenelog.geometry.display;

import org.jspecify.annotations.NullMarked;
