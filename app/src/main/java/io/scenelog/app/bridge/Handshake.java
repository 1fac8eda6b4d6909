package io.scenelog.app.bridge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.spec.ProtocolVersions;
import io.scenelog.app.shell.Installation;
import io.scenelog.contracts.Json;
import io.scenelog.gateway.mcp.McpTools;
import java.util.List;

/** The server's answer to {@code initialize}. It is made of constants, so no gateway is loaded. */
final class Handshake {
  /** The newest comes last. */
  private static final List<String> REVISIONS =
      List.of(
          ProtocolVersions.MCP_2024_11_05,
          ProtocolVersions.MCP_2025_03_26,
          ProtocolVersions.MCP_2025_06_18,
          ProtocolVersions.MCP_2025_11_25);

  private Handshake() {}

  static ObjectNode answer(String revision) {
    ObjectNode result = Json.MAPPER.createObjectNode();
    result.put("protocolVersion", REVISIONS.contains(revision) ? revision : REVISIONS.getLast());
    result.putObject("capabilities").putObject("tools").put("listChanged", false);
    result.putObject("serverInfo").put("name", "scenelog").put("version", Installation.version());
    return result.put("instructions", McpTools.INSTRUCTIONS);
  }
}
