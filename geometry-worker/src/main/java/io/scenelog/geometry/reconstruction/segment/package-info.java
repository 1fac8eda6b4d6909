/** Divides a mesh into regions that each lie on one surface. */
@NullMarked
package io.scenelog.geometry.reconstruction.segment;

import org.jspecify.annotations.NullMarked;
