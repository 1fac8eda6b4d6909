/** The records of the journal. Stored formats: every later release must read them. */
@NullMarked
package io.scenelog.contracts.log;

import org.jspecify.annotations.NullMarked;
