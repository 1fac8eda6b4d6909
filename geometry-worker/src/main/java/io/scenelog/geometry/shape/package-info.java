/** Shapes as immutable bytes, and the measurements that are remembered about them. */
@NullMarked
package io.scenelog.geometry.shape;

import org.jspecify.annotations.NullMarked;
