/** Faces, edges and vertices: their ids, and the tools that find and follow them. */
@NullMarked
package io.scenelog.contracts.selection;

import org.jspecify.annotations.NullMarked;
