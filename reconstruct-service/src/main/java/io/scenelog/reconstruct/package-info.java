/** The service that owns the reconstruction graphs. */
@NullMarked
package io.scenelog.reconstruct;

import org.jspecify.annotations.NullMarked;
