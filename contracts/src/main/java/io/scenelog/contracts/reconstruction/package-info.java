/** The reconstruction graph, and the jobs that fit surfaces to a mesh and build its solid. */
@NullMarked
package io.scenelog.contracts.reconstruction;

import org.jspecify.annotations.NullMarked;
