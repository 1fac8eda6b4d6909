/** The messages that carry tool calls over MCP. */
@NullMarked
package io.scenelog.contracts.mcp;

import org.jspecify.annotations.NullMarked;
