/** Shapes as lazy recipes, which are built only when needed and remembered by their hash. */
@NullMarked
package io.scenelog.geometry.graph;

import org.jspecify.annotations.NullMarked;
