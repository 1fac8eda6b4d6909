package io.scenelog.app.serve;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.app.shell.Installation;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.journal.Journal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Builds the example assembly in a scene of its own, by the calls that an agent would make. */
final class Demo {
  static final SceneName SCENE = new SceneName("demo");

  private static final String ACTOR = "demo";

  private Demo() {}

  /** A demo scene that exists is its user's by now, and is left as it is. */
  static void build(Journal journal) throws IOException {
    if (journal.scene(SCENE).manifest().version() > 0) {
      return;
    }
    Path folder = Installation.examples().resolve("gearbox");
    String code = Files.readString(folder.resolve("gearbox.js"));
    String manual = Files.readString(folder.resolve("manual.md"));
    call(journal, "execute_script", Json.tree(Map.of("code", code, "scriptId", "gearbox")));
    call(journal, "describe_parts", Json.MAPPER.readTree(folder.resolve("parts.json").toFile()));
    call(
        journal,
        "define_animation",
        Json.MAPPER.readTree(folder.resolve("animation.json").toFile()));
    call(
        journal, "attach_document", Json.tree(Map.of("title", "Gearmotor manual", "text", manual)));
  }

  private static void call(Journal journal, String tool, JsonNode arguments) {
    ToolSpec spec = Catalog.find(tool).orElseThrow();
    Failure failure =
        journal.submit(journal.newCall(SCENE, ACTOR, spec, arguments, null, null)).join().failure();
    if (failure != null) {
      throw new Refusal(failure);
    }
  }
}
