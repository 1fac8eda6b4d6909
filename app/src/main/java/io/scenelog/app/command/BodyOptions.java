package io.scenelog.app.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.app.client.ToolCommand;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which bodies a command writes out, and as of when. */
final class BodyOptions {
  @Option(
      names = "--body",
      paramLabel = "ID",
      description = "Only this body. May be given many times.")
  private @Nullable List<String> bodyIds;

  @Option(
      names = "--at-version",
      paramLabel = "N",
      description = "The scene as it was at this version.")
  private @Nullable Long atVersion;

  void fill(ObjectNode arguments) {
    ToolCommand.putGiven(arguments, "bodyIds", bodyIds);
    ToolCommand.putGiven(arguments, "atVersion", atVersion);
  }
}
