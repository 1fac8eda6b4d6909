/** Lays panels out on a sheet, writes dimensions, labels and a legend on it, and encodes it. */
@NullMarked
package io.scenelog.geometry.picture;

import org.jspecify.annotations.NullMarked;
