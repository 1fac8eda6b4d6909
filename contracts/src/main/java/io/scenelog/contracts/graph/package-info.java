/** The attributed reconstruction graph: its state, its events, its tools and their jobs. */
@NullMarked
package io.scenelog.contracts.graph;

import org.jspecify.annotations.NullMarked;
