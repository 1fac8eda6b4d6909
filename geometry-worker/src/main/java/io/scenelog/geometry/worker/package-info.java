/** The child process: it takes jobs from its parent, one at a time, and runs each. */
@NullMarked
package io.scenelog.geometry.worker;

import org.jspecify.annotations.NullMarked;
