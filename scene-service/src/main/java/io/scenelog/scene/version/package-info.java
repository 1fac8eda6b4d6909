/** Earlier versions of the manifest, and the differences between two. */
@NullMarked
package io.scenelog.scene.version;

import org.jspecify.annotations.NullMarked;
