/** Who is watching each view, and what they have drawn. */
@NullMarked
package io.scenelog.action.presence;

import org.jspecify.annotations.NullMarked;
