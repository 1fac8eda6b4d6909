/** From meshes back to solids. */
@NullMarked
package io.scenelog.bench.reconstruction;

import org.jspecify.annotations.NullMarked;
