/** Mass properties of bodies taken together. */
@NullMarked
package io.scenelog.geometry.measure;

import org.jspecify.annotations.NullMarked;
