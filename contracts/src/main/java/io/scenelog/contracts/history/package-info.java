/** The tools that read the record, take changes back, and branch. */
@NullMarked
package io.scenelog.contracts.history;

import org.jspecify.annotations.NullMarked;
