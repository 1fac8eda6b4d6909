/** Finds the regions that are copies of one another. */
@NullMarked
package io.scenelog.geometry.reconstruction.cluster;

import org.jspecify.annotations.NullMarked;
