/** From a mesh in regions to a valid solid, with the topology that the regions have. */
@NullMarked
package io.scenelog.geometry.reconstruction.solid;

import org.jspecify.annotations.NullMarked;
