package io.scenelog.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import io.scenelog.contracts.Json;
import io.scenelog.testkit.Launcher;
import io.scenelog.testkit.ServerProcess;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The official MCP client, working on one scene. */
record Agent(McpSyncClient client, String scene) implements AutoCloseable {
  static final McpJsonMapper MAPPER = new JacksonMcpJsonMapper(new ObjectMapper());

  static Agent overHttp(ServerProcess server, String scene) {
    return connect(
        HttpClientStreamableHttpTransport.builder(server.address().toString())
            .jsonMapper(MAPPER)
            .build(),
        scene);
  }

  static Agent overStdio(Launcher user, String scene, String... options) {
    var arguments = new ArrayList<>(List.of("mcp"));
    arguments.addAll(List.of(options));
    var command =
        ServerParameters.builder(Launcher.script().toString())
            .args(arguments)
            .env(user.environment())
            .build();
    return connect(new StdioClientTransport(command, MAPPER), scene);
  }

  static Agent connect(McpClientTransport transport, String scene) {
    Duration patience = Duration.ofMinutes(3);
    McpSyncClient client =
        McpClient.sync(transport).requestTimeout(patience).initializationTimeout(patience).build();
    client.initialize();
    return new Agent(client, scene);
  }

  JsonNode call(String tool, Map<String, ?> arguments) {
    return send(tool, arguments, false);
  }

  /** The code with which a call is refused. */
  String refusal(String tool, Map<String, ?> arguments) {
    return send(tool, arguments, true).path("code").asText();
  }

  private JsonNode send(String tool, Map<String, ?> arguments, boolean refused) {
    var all = new HashMap<String, Object>(arguments);
    all.put("scene", scene);
    McpSchema.CallToolResult result =
        client.callTool(McpSchema.CallToolRequest.builder(tool).arguments(all).build());
    String text = ((McpSchema.TextContent) result.content().getFirst()).text();
    assertThat(Boolean.TRUE.equals(result.isError()))
        .as("%s gave %s", tool, text)
        .isEqualTo(refused);
    return Json.read(text.getBytes(UTF_8), JsonNode.class);
  }

  @Override
  public void close() {
    client.closeGracefully();
  }
}
