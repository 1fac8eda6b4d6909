/** MCP over streamable HTTP, with no state between requests. */
@NullMarked
package io.scenelog.gateway.mcp;

import org.jspecify.annotations.NullMarked;
