/** Points, boxes and poses, in millimetres with Z up. */
@NullMarked
package io.scenelog.contracts.space;

import org.jspecify.annotations.NullMarked;
