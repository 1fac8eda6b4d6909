/** Measuring and checking bodies: the tools, and their jobs. */
@NullMarked
package io.scenelog.contracts.inspection;

import org.jspecify.annotations.NullMarked;
