/** How a call fails: a code for programs, and a detail that names the cause and the way out. */
@NullMarked
package io.scenelog.contracts.error;

import org.jspecify.annotations.NullMarked;
