/** Manuals, and the passages that they are read into. */
@NullMarked
package io.scenelog.contracts.document;

import org.jspecify.annotations.NullMarked;
