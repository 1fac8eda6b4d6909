package io.scenelog.app.bridge;

import io.scenelog.app.client.ClientOptions;
import io.scenelog.app.shell.Exit;
import io.scenelog.contracts.file.Percent;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What an MCP client launches. */
@Command(
    name = "mcp",
    description = "Speak MCP on standard input and output. Starts the local server if none runs.",
    footer =
        """
          scenelog mcp
          scenelog mcp --scene robot --actor reviewer --tools scene,inspection\
        """)
public final class McpCommand implements Callable<Integer> {
  @Mixin private ClientOptions client = new ClientOptions();

  @Option(
      names = "--tools",
      paramLabel = "SETS",
      description = "Offer only these sets of tools, such as scene,actions.")
  private @Nullable String tools;

  @Override
  public Integer call() throws IOException {
    String query = tools == null ? "" : "?tools=" + Percent.encode(tools);
    new Stdio(new Relay(client.remote(), client.scene(), query)).serve();
    return Exit.DONE;
  }
}
