package io.scenelog.geometry.script;

import static io.scenelog.contracts.error.ErrorCode.TOO_LARGE;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.shape.ShapeData;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a script has asked of the scene so far. Its last word on a body counts. */
final class SceneEdits {
  private static final int OUTPUT_CHARACTERS = 20_000;

  private record Pending(RunScript.Added body, ShapeData data) {}

  private final Map<BodyId, Pending> added = new LinkedHashMap<>();
  private final Set<BodyId> removed = new LinkedHashSet<>();
  private final StringBuilder output = new StringBuilder();
  private @Nullable String description;

  void add(RunScript.Added body, ShapeData data) {
    removed.remove(body.id());
    added.put(body.id(), new Pending(body, data));
    if (added.size() > Limits.BODIES) {
      throw new Refusal(TOO_LARGE, "A scene holds at most %d bodies.", Limits.BODIES);
    }
  }

  void remove(BodyId id) {
    if (added.remove(id) == null) {
      removed.add(id);
    }
  }

  void describe(String text) {
    description = text;
  }

  void log(String line) {
    if (output.length() <= OUTPUT_CHARACTERS) {
      output.append(line).append('\n');
    }
  }

  /** Stores the shapes that were added, and lists it all. */
  RunScript.Result commit(Workbench bench) {
    ShapeData.store(added.values().stream().map(Pending::data).toList(), bench.blobs());
    String logged =
        output.length() > OUTPUT_CHARACTERS
            ? output.substring(0, OUTPUT_CHARACTERS) + "\n(The rest of the output is left out.)"
            : output.toString().stripTrailing();
    return new RunScript.Result(
        added.values().stream().map(Pending::body).toList(),
        List.copyOf(removed),
        description,
        logged);
  }
}
