/** The journal as one process sees it: make calls, read scenes, follow what happens. */
@NullMarked
package io.scenelog.journal;

import org.jspecify.annotations.NullMarked;
