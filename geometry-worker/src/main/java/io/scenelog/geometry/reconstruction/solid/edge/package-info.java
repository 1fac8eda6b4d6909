/** Where surfaces meet: the corners and the curves of the edges. */
@NullMarked
package io.scenelog.geometry.reconstruction.solid.edge;

import org.jspecify.annotations.NullMarked;
