/** Turns dimensions and bounding boxes into the lines and labels that previews and viewers draw. */
@NullMarked
package io.scenelog.contracts.annotation;

import org.jspecify.annotations.NullMarked;
