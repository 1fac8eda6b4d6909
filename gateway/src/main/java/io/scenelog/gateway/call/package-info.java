/** The one way from any transport to the journal. */
@NullMarked
package io.scenelog.gateway.call;

import org.jspecify.annotations.NullMarked;
