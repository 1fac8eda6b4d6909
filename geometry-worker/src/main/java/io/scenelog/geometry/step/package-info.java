/** STEP files, in and out. */
@NullMarked
package io.scenelog.geometry.step;

import org.jspecify.annotations.NullMarked;
