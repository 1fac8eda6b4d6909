/** How a tool is declared. Its schema, routes, validation and reference all derive from that. */
@NullMarked
package io.scenelog.contracts.tool;

import org.jspecify.annotations.NullMarked;
