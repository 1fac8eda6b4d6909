/** What people, agents and passes write on a graph. */
@NullMarked
package io.scenelog.reconstruct.decision;

import org.jspecify.annotations.NullMarked;
