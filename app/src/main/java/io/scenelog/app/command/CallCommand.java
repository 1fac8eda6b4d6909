package io.scenelog.app.command;

import static io.scenelog.contracts.error.ErrorCode.INVALID_ARGUMENT;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.app.client.ToolCommand;
import io.scenelog.app.reference.ToolNames;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.UserJson;
import io.scenelog.contracts.error.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Any tool, from the shell. */
@Command(
    name = "call",
    description = "Call any tool, and print its result as JSON.",
    footer =
        """
          scenelog call get_scene
          scenelog call set_appearance '{"bodyId": "lid", "color": [1, 0, 0]}'
          scenelog call execute_script @call.json --scene robot --json\
        """)
public final class CallCommand extends ToolCommand {
  @Parameters(
      index = "0",
      paramLabel = "TOOL",
      completionCandidates = ToolNames.class,
      description = "A tool's name. 'scenelog tools' lists them.")
  private String tool = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "JSON",
      description = "Its arguments: a JSON object, @FILE, or - for standard input.")
  private String given = "{}";

  @Override
  protected String tool() {
    return tool;
  }

  @Override
  protected void fill(ObjectNode arguments) throws IOException {
    try {
      if (Json.MAPPER.reader().with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION).readTree(bytes())
          instanceof ObjectNode object) {
        arguments.setAll(object);
      } else {
        throw new Refusal(
            INVALID_ARGUMENT,
            "The arguments must be one JSON object, such as '{\"bodyId\": \"lid\"}'.");
      }
    } catch (JsonProcessingException e) {
      throw new Refusal(
          INVALID_ARGUMENT,
          "The arguments are not JSON: %s. In a shell, put them in single quotes.",
          UserJson.fault(e));
    }
  }

  @Override
  protected String summary(ObjectNode result) throws IOException {
    return Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(result);
  }

  private byte[] bytes() throws IOException {
    if (given.equals("-")) {
      return System.in.readAllBytes();
    }
    return given.startsWith("@")
        ? Files.readAllBytes(Path.of(given.substring(1)))
        : given.getBytes(UTF_8);
  }
}
