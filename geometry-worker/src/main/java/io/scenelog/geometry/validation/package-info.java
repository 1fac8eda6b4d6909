/** Finds what is wrong with a shape, and puts it in plain words. */
@NullMarked
package io.scenelog.geometry.validation;

import org.jspecify.annotations.NullMarked;
