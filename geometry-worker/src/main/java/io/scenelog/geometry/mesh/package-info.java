/** Triangle meshes: their bytes, their neighbours and their measures. Nothing here needs OCCT. */
@NullMarked
package io.scenelog.geometry.mesh;

import org.jspecify.annotations.NullMarked;
