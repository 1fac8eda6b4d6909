package io.scenelog.app.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.app.shell.Exit;
import io.scenelog.app.shell.JsonOption;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.log.SceneName;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** A command that makes one call. Results go to standard output, and all else to standard error. */
public abstract class ToolCommand implements Callable<Integer> {
  @Mixin private ClientOptions client = new ClientOptions();

  @Mixin private JsonOption json = new JsonOption();

  protected abstract String tool();

  /** Adds the tool's arguments. */
  protected abstract void fill(ObjectNode arguments) throws IOException;

  /** The result in words, for a person. */
  protected abstract String summary(ObjectNode result) throws IOException;

  @Override
  public final Integer call() throws IOException {
    ObjectNode result = result();
    if (json.given()) {
      System.out.println(Json.text(result));
    } else {
      result
          .path("warnings")
          .forEach(warning -> System.err.println("warning: " + warning.asText()));
      System.out.println(summary(result));
    }
    return Exit.DONE;
  }

  private ObjectNode result() throws IOException {
    ObjectNode arguments = Json.MAPPER.createObjectNode();
    fill(arguments);
    SceneName scene =
        arguments.path("scene").isTextual()
            ? new SceneName(arguments.remove("scene").asText())
            : client.scene();
    Remote remote = client.remote();
    try (Progress progress = Progress.onTerminal()) {
      var courier = new Courier(remote, scene, _ -> true, progress);
      courier.send(tool(), arguments);
      progress.step("Running " + tool(), 0);
      ObjectNode result = remote.call(scene, tool(), arguments);
      courier.fetch(result);
      return result;
    }
  }

  /** Leaves out an option that was not given. */
  public static void putGiven(ObjectNode arguments, String name, @Nullable Object value) {
    if (value != null) {
      arguments.set(name, Json.tree(value));
    }
  }

  protected static String bodies(JsonNode count) {
    return count.asInt() + (count.asInt() == 1 ? " body" : " bodies");
  }
}
