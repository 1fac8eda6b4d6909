/** Turns a scene's bodies and a view of them into a picture. */
@NullMarked
package io.scenelog.geometry.preview;

import org.jspecify.annotations.NullMarked;
