/** From a sentence to actions, by a grammar that must account for every word. */
@NullMarked
package io.scenelog.action.ask;

import org.jspecify.annotations.NullMarked;
