/** Listing a scene's bodies, and the scenes. */
@NullMarked
package io.scenelog.scene.listing;

import org.jspecify.annotations.NullMarked;
