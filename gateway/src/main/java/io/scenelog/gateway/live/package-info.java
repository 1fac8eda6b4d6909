/** The WebSocket by which a page follows a scene: a snapshot, and then what changes. */
@NullMarked
package io.scenelog.gateway.live;

import org.jspecify.annotations.NullMarked;
