package io.scenelog.app.bridge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.app.shell.Installation;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.mcp.JsonRpc;
import io.scenelog.gateway.mcp.McpTools;

/** The server's answer to {@code initialize}. It is made of constants, so no gateway is loaded. */
final class Handshake {
  private Handshake() {}

  static ObjectNode answer(String revision) {
    ObjectNode result = Json.MAPPER.createObjectNode();
    result.put(
        "protocolVersion",
        JsonRpc.REVISIONS.contains(revision) ? revision : JsonRpc.REVISIONS.getLast());
    result.putObject("capabilities").putObject("tools").put("listChanged", false);
    result.putObject("serverInfo").put("name", "scenelog").put("version", Installation.version());
    return result.put("instructions", McpTools.INSTRUCTIONS);
  }
}
