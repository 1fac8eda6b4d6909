/** Runs agents against a cluster under faults, and checks what they were told. */
@NullMarked
package io.scenelog.chaos;

import org.jspecify.annotations.NullMarked;
