/** The triangles that a viewer draws. */
@NullMarked
package io.scenelog.contracts.display;

import org.jspecify.annotations.NullMarked;
