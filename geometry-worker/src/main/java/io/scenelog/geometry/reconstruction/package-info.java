/** Turns a mesh back into the faces and the solid that it was made from. */
@NullMarked
package io.scenelog.geometry.reconstruction;

import org.jspecify.annotations.NullMarked;
