/** MCP over standard input and output, passed on to a server that many clients share. */
@NullMarked
package io.scenelog.app.bridge;

import org.jspecify.annotations.NullMarked;
