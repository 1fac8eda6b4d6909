/** OCCT's own files. */
@NullMarked
package io.scenelog.geometry.brep;

import org.jspecify.annotations.NullMarked;
