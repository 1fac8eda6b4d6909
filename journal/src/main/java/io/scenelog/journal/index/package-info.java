/**
 * The embedded store of projections. It can be deleted at any time, and is rebuilt from the
 * journal.
 */
@NullMarked
package io.scenelog.journal.index;

import org.jspecify.annotations.NullMarked;
