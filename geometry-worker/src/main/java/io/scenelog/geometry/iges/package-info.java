/** IGES files. */
@NullMarked
package io.scenelog.geometry.iges;

import org.jspecify.annotations.NullMarked;
