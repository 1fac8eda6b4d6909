/** The program's entry, and the list of its commands. */
@NullMarked
package io.scenelog.app;

import org.jspecify.annotations.NullMarked;
