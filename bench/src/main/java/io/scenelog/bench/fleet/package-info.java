/** What more processes add. */
@NullMarked
package io.scenelog.bench.fleet;

import org.jspecify.annotations.NullMarked;
