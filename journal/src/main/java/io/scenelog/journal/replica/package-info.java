/**
 * Folds the journal into every scene's state: one outcome for each call, whoever wrote rivals to
 * it.
 */
@NullMarked
package io.scenelog.journal.replica;

import org.jspecify.annotations.NullMarked;
