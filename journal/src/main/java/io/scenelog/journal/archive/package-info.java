/** Reading the journal again from nothing: to check it, to back it up, and to restore a backup. */
@NullMarked
package io.scenelog.journal.archive;

import org.jspecify.annotations.NullMarked;
