/** A file on its way in: its bytes, its words, and how to say that it cannot be read. */
@NullMarked
package io.scenelog.geometry.source;

import org.jspecify.annotations.NullMarked;
