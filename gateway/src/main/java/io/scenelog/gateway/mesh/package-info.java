/** What a page draws, by hash: only for a scene that has or had it. */
@NullMarked
package io.scenelog.gateway.mesh;

import org.jspecify.annotations.NullMarked;
