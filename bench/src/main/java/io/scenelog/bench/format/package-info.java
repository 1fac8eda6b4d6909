/** Imports, exports and tessellation, beside trimesh and CadQuery. */
@NullMarked
package io.scenelog.bench.format;

import org.jspecify.annotations.NullMarked;
