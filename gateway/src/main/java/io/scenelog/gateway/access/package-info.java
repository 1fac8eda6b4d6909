/** Who is calling, and what they may do. */
@NullMarked
package io.scenelog.gateway.access;

import org.jspecify.annotations.NullMarked;
