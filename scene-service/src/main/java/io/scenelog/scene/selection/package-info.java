/** Finding faces, edges and vertices, and following them through edits. */
@NullMarked
package io.scenelog.scene.selection;

import org.jspecify.annotations.NullMarked;
