/** STL files. */
@NullMarked
package io.scenelog.geometry.stl;

import org.jspecify.annotations.NullMarked;
