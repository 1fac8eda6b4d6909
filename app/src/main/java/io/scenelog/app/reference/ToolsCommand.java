package io.scenelog.app.reference;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.app.shell.JsonOption;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.schema.ToolSchema;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.ToolSpec;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Tells what {@code scenelog call} can call. */
@Command(
    name = "tools",
    description = "List the tools, or explain one and its arguments. It needs no server.",
    footer =
        """
          scenelog tools
          scenelog tools analyze_clearance
          scenelog tools export_scene --json\
        """)
public final class ToolsCommand implements Runnable {
  @Parameters(
      arity = "0..1",
      paramLabel = "TOOL",
      completionCandidates = ToolNames.class,
      description = "The tool to explain.")
  private @Nullable String name;

  @Option(names = "--markdown", description = "Print it as a page of the manual.")
  private boolean markdown;

  @Mixin private JsonOption json = new JsonOption();

  @Override
  public void run() {
    List<ToolSpec> tools = name == null ? Catalog.offered() : List.of(named(name));
    if (json.given()) {
      tools.forEach(tool -> System.out.println(Json.text(schemas(tool))));
    } else if (markdown) {
      System.out.print(ReferencePage.of(tools));
    } else if (name == null) {
      tools.stream()
          .sorted(Comparator.comparing(tool -> tool.tool().set()))
          .forEach(ToolsCommand::list);
    } else {
      explain(tools.getFirst());
    }
  }

  private static ToolSpec named(String name) {
    return Catalog.findOffered(name)
        .orElseThrow(
            () -> Refusal.notFound("tool", name, Catalog.offered().stream().map(ToolSpec::name)));
  }

  private static ObjectNode schemas(ToolSpec tool) {
    ObjectNode described =
        Json.MAPPER
            .createObjectNode()
            .put("name", tool.name())
            .put("set", ReferencePage.label(tool.tool().set()))
            .put("description", tool.tool().doc());
    described.set("inputSchema", ToolSchema.of(tool).argumentsSchema());
    return described.set("outputSchema", ToolSchema.of(tool).resultSchema());
  }

  private static void list(ToolSpec tool) {
    String firstClause = tool.tool().doc().replaceFirst("(?s)[.:;](\\s.*)?$", "");
    System.out.printf("%-30s %s.%n", tool.name(), firstClause);
  }

  private static void explain(ToolSpec tool) {
    System.out.printf("%s%n  %s%n%n", tool.name(), tool.tool().doc().strip());
    for (Argument argument : Argument.of(tool)) {
      System.out.printf(
          "%s (%s%s)%n", argument.name(), argument.type(), argument.required() ? "; required" : "");
      if (!argument.meaning().isEmpty()) {
        System.out.println("  " + argument.meaning());
      }
    }
    Argument.sharedBy(tool)
        .forEach(shared -> System.out.println(shared + " (shared by many tools)"));
    System.out.printf("%nReturns %s.%n", String.join(", ", ReferencePage.resultFields(tool)));
  }
}
