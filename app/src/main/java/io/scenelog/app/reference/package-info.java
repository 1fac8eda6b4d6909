/** The tools' declarations, as the shell and the manual show them. */
@NullMarked
package io.scenelog.app.reference;

import org.jspecify.annotations.NullMarked;
