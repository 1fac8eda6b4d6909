/** Turning a file's parts into bodies, and bodies into a file. */
@NullMarked
package io.scenelog.scene.exchange;

import org.jspecify.annotations.NullMarked;
