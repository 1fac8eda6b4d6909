/**
 * What a service is, and the runtime that has it decide the calls of the scenes that this process
 * owns.
 */
@NullMarked
package io.scenelog.journal.decide;

import org.jspecify.annotations.NullMarked;
