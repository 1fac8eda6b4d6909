/** Slow work that a worker does for a service. */
@NullMarked
package io.scenelog.contracts.job;

import org.jspecify.annotations.NullMarked;
