/** What a long history and a large scene cost. */
@NullMarked
package io.scenelog.bench.history;

import org.jspecify.annotations.NullMarked;
