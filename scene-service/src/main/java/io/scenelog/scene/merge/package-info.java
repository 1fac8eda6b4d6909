/** Three-way merging by body and property, on which undo, restore, fork and merge all rest. */
@NullMarked
package io.scenelog.scene.merge;

import org.jspecify.annotations.NullMarked;
