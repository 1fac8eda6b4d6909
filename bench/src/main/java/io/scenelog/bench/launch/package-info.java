/** How soon the program answers, and what it holds while idle. */
@NullMarked
package io.scenelog.bench.launch;

import org.jspecify.annotations.NullMarked;
