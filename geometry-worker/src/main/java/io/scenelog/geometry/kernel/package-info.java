/** The bridge to OCCT: one class of natives for each file in {@code src/main/cpp}. */
@NullMarked
package io.scenelog.geometry.kernel;

import org.jspecify.annotations.NullMarked;
