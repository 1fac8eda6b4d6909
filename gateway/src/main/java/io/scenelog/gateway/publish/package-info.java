/** The addresses under a published link. */
@NullMarked
package io.scenelog.gateway.publish;

import org.jspecify.annotations.NullMarked;
