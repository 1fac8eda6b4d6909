/** The viewer in a real browser. */
@NullMarked
package io.scenelog.bench.viewer;

import org.jspecify.annotations.NullMarked;
