/** Choosing faces, edges and vertices, and finding them again after an edit. */
@NullMarked
package io.scenelog.geometry.selection;

import org.jspecify.annotations.NullMarked;
