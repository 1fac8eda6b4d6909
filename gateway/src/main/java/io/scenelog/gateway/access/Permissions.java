package io.scenelog.gateway.access;

import static io.scenelog.contracts.error.ErrorCode.FORBIDDEN;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.graph.GetGraph;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.scene.ListScenes;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.contracts.view.ViewName;
import io.scenelog.gateway.call.Caller;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The one check of a tool call. It follows from the tool's declaration, so a new tool is covered as
 * it is declared.
 */
public final class Permissions {
  /** They say nothing of the scene that they are called in. */
  private static final Set<String> SCENELESS = Set.of("list_scenes", "get_api_reference");

  private static final Set<String> ACT_ON_A_VIEW = Set.of("run_actions", "ask_scene");

  private Permissions() {}

  /** Comes before the arguments are checked or any file is touched. */
  public static void check(Caller caller, SceneName scene, ToolSpec tool, JsonNode arguments) {
    Grant grant = caller.grant();
    if (!SCENELESS.contains(tool.name())) {
      grant.require(scene);
    }
    if (!grant.scenes().isEmpty()) {
      otherScenes(tool, arguments).forEach(grant::require);
    }
    if (grant.has(AccessRole.EDITOR)) {
      return;
    }
    if (ACT_ON_A_VIEW.contains(tool.name())) {
      requireOwnView(caller, arguments.path("view").asText(ViewName.MAIN.value()));
    } else if (tool.writes() || opensSession(tool, arguments)) {
      grant.require(AccessRole.EDITOR, tool.name());
    } else if (arguments.path("overwrite").asBoolean()) {
      grant.require(AccessRole.EDITOR, "overwrite");
    }
  }

  /** Takes out of a result the scenes that the caller may not know of, and pages the rest. */
  public static ObjectNode censored(Caller caller, Arguments<?> arguments, ObjectNode result) {
    if (arguments instanceof ListScenes listing) {
      Stream<ListScenes.Summary> visible =
          result
              .path("scenes")
              .valueStream()
              .map(listed -> Json.MAPPER.convertValue(listed, ListScenes.Summary.class))
              .filter(listed -> caller.grant().covers(listed.scene()));
      result.setAll((ObjectNode) Json.tree(listing.pageOf(visible)));
    }
    return result;
  }

  private static void requireOwnView(Caller caller, String view) {
    if (!view.equals(caller.actor()) || view.equals(ViewName.MAIN.value())) {
      throw new Refusal(
          FORBIDDEN, "A viewer acts only on its own view. Pass view: '%s'.", caller.actor());
    }
  }

  /** The one read that can leave something behind. */
  private static boolean opensSession(ToolSpec tool, JsonNode arguments) {
    return tool.argumentsType() == GetGraph.class && arguments.hasNonNull("bodyId");
  }

  private static Stream<SceneName> otherScenes(ToolSpec tool, JsonNode arguments) {
    return Arrays.stream(tool.argumentsType().getRecordComponents())
        .filter(component -> component.getType() == SceneName.class)
        .map(RecordComponent::getName)
        .filter(arguments::hasNonNull)
        .map(name -> new SceneName(arguments.get(name).asText()));
  }
}
