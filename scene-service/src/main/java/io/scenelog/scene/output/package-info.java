/** The folder of files that follows each scene, for programs that watch files. */
@NullMarked
package io.scenelog.scene.output;

import org.jspecify.annotations.NullMarked;
