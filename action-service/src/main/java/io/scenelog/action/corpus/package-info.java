/** Finds the passages that answer a question, or says that none does. */
@NullMarked
package io.scenelog.action.corpus;

import org.jspecify.annotations.NullMarked;
