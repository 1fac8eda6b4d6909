package io.scenelog.app.serve;

import io.scenelog.app.shell.Addresses;
import io.scenelog.app.shell.Installation;
import io.scenelog.contracts.Json;
import io.scenelog.gateway.GatewaySettings;
import java.net.URI;

/** What a server prints when it is ready. */
final class Greeting {
  /** From a process that is no gateway. */
  static final String READY = "Scenelog is ready.\n";

  private static final String TOKENS =
      "Access control is on. Make each caller a token: scenelog token NAME --role editor\n";

  private Greeting() {}

  static String of(GatewaySettings settings, String page) {
    URI address = settings.publicUrl().orElse(Addresses.of(settings.host(), settings.port()));
    return """
        Scenelog is ready.
          Viewer     %s/%s
          Data       %s
          Workspace  %s
        Give an MCP client one of these, for HTTP or for stdio:
          {"mcpServers": {"scenelog": {"type": "http", "url": %s}}}
          {"mcpServers": {"scenelog": {"command": %s, "args": ["mcp", "--server", %s]}}}
        %s"""
        .formatted(
            address,
            page,
            settings.dataFolder(),
            settings.workspace(),
            Json.text(address + "/mcp"),
            Json.text(Installation.command().toString()),
            Json.text(address.toString()),
            settings.access().isPresent() ? TOKENS : "");
  }
}
