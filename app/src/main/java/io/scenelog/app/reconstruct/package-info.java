/** Mesh to solid in one go, on a worker of its own and with no server. */
@NullMarked
package io.scenelog.app.reconstruct;

import org.jspecify.annotations.NullMarked;
