/** From a colour in any words to its values. */
@NullMarked
package io.scenelog.action.color;

import org.jspecify.annotations.NullMarked;
