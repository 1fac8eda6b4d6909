/** Timings beside a peer or a limit, as ratios in one run. */
@NullMarked
package io.scenelog.bench;

import org.jspecify.annotations.NullMarked;
