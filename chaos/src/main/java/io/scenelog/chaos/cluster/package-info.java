/** A whole cluster as processes on loopback. */
@NullMarked
package io.scenelog.chaos.cluster;

import org.jspecify.annotations.NullMarked;
