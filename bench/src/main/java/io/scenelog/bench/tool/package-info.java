/** Times every tool, by every way in, on a usual input and on one ten times as large. */
@NullMarked
package io.scenelog.bench.tool;

import org.jspecify.annotations.NullMarked;
