package io.scenelog.app.reference;

import io.scenelog.contracts.schema.ToolSchema;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The manual's page on every tool, in Markdown. */
public final class ReferencePage {
  private static final String OPENING =
      """
      # Tool reference

      `scenelog tools --markdown` writes this page from the tools' declarations. Required arguments are
      in bold. Every tool also takes `scene`; [HTTP and MCP](http.md) explains it and the other shared
      arguments. `scenelog tools NAME --json` and `/q/openapi` give the full schemas, with their ranges.
      """;

  private ReferencePage() {}

  public static String of(List<ToolSpec> tools) {
    Map<Toolset, List<ToolSpec>> sets =
        tools.stream()
            .collect(
                Collectors.groupingBy(
                    spec -> spec.tool().set(), TreeMap::new, Collectors.toList()));
    var page = new StringBuilder(OPENING).append("\n| Set | Tools |\n|---|---|\n");
    sets.forEach((set, members) -> page.append(row(code(label(set)), links(members))));
    sets.values().forEach(members -> members.forEach(tool -> page.append(section(tool))));
    return page.toString();
  }

  static String label(Toolset set) {
    return set.name().toLowerCase(Locale.ROOT);
  }

  static List<String> resultFields(ToolSpec tool) {
    return ToolSchema.of(tool)
        .resultSchema()
        .path("properties")
        .propertyStream()
        .map(Map.Entry::getKey)
        .toList();
  }

  private static String links(List<ToolSpec> tools) {
    return tools.stream()
        .map(tool -> "[" + code(tool.name()) + "](#" + tool.name() + ")")
        .collect(Collectors.joining(", "));
  }

  private static String section(ToolSpec tool) {
    var text =
        new StringBuilder("\n## " + tool.name() + "\n\n" + plain(tool.tool().doc()) + "\n\n");
    List<Argument> arguments = Argument.of(tool);
    if (!arguments.isEmpty()) {
      text.append("| Argument | Type | Means |\n|---|---|---|\n");
      for (Argument argument : arguments) {
        String name =
            argument.required() ? "**" + code(argument.name()) + "**" : code(argument.name());
        text.append(row(name, argument.type(), plain(argument.meaning())));
      }
      text.append('\n');
    }
    return text
        + (sentence("Also takes", Argument.sharedBy(tool))
                + sentence("Returns", resultFields(tool)))
            .strip()
        + "\n";
  }

  private static String sentence(String verb, List<String> names) {
    return names.isEmpty()
        ? ""
        : names.stream()
            .map(ReferencePage::code)
            .collect(Collectors.joining(", ", verb + " ", ". "));
  }

  private static String row(String... cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }

  private static String code(String name) {
    return "`" + name + "`";
  }

  /** Selectors such as |Z and patterns such as &lt;id&gt; must not be read as markup. */
  private static String plain(String text) {
    return text.strip().replaceAll("\\s+", " ").replaceAll("[|<*\\\\]", "\\\\$0");
  }
}
