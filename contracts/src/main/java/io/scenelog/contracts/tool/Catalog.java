package io.scenelog.contracts.tool;

import io.scenelog.contracts.action.ActionTool;
import io.scenelog.contracts.authoring.AuthoringTool;
import io.scenelog.contracts.exchange.ExchangeTool;
import io.scenelog.contracts.graph.GraphTool;
import io.scenelog.contracts.graph.SolidTool;
import io.scenelog.contracts.history.HistoryTool;
import io.scenelog.contracts.inspection.InspectionTool;
import io.scenelog.contracts.scene.ManifestTool;
import io.scenelog.contracts.script.ScriptTool;
import io.scenelog.contracts.selection.SelectionTool;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Every tool. A family is a sealed interface, so its service's switch cannot miss a member. */
public final class Catalog {
  private static final List<Class<?>> FAMILIES =
      List.of(
          ManifestTool.class,
          HistoryTool.class,
          GraphTool.class,
          SolidTool.class,
          ExchangeTool.class,
          ScriptTool.class,
          SelectionTool.class,
          InspectionTool.class,
          AuthoringTool.class,
          ActionTool.class);

  private static final Map<String, ToolSpec> BY_NAME = new LinkedHashMap<>();
  private static final Map<Class<?>, ToolSpec> BY_TYPE = new HashMap<>();

  static {
    for (Class<?> family : FAMILIES) {
      for (Class<?> type : family.getPermittedSubclasses()) {
        var spec =
            new ToolSpec(
                Objects.requireNonNull(type.getAnnotation(Tool.class)), type, ResultTypes.of(type));
        BY_NAME.put(spec.name(), spec);
        BY_TYPE.put(type, spec);
      }
    }
  }

  private Catalog() {}

  /** The tools that users may call. */
  public static List<ToolSpec> offered() {
    return BY_NAME.values().stream().filter(spec -> spec.tool().set() != Toolset.INTERNAL).toList();
  }

  public static Optional<ToolSpec> find(String name) {
    return Optional.ofNullable(BY_NAME.get(name));
  }

  /** The tool of that name, if users may call it. */
  public static Optional<ToolSpec> findOffered(String name) {
    return find(name).filter(spec -> spec.tool().set() != Toolset.INTERNAL);
  }

  public static ToolSpec of(Arguments<?> arguments) {
    return Objects.requireNonNull(BY_TYPE.get(arguments.getClass()));
  }
}
