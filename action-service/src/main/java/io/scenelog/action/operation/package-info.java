/** Turns grounded actions into changes of a view. */
@NullMarked
package io.scenelog.action.operation;

import org.jspecify.annotations.NullMarked;
