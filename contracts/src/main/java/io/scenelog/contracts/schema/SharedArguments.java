package io.scenelog.contracts.schema;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.Guard;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Range;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The arguments that tools take by their {@link Effect}, without declaring them. */
public record SharedArguments(
    @Doc("The scene to work on, if not the default one.") @Nullable SceneName scene,
    @Doc("Makes a retry safe: the same call with the same id happens once.")
        @Range(min = 1, max = Limits.ID_CHARACTERS)
        @Nullable String requestId,
    @Doc("Refuse unless the scene is at this version.") @Range(min = 0)
        @Nullable Long expectedVersion,
    @Doc("Refuse unless each body id is at this version; 0 means that it must be new.")
        @Nullable Map<BodyId, Long> expectedBodies,
    @Doc("Replace a file that Scenelog did not write, or that has changed since.")
        @Nullable Boolean overwrite) {

  public SharedArguments {
    Refusal.check(
        expectedBodies == null
            || expectedBodies.values().stream().allMatch(version -> version >= 0),
        "Each version in 'expectedBodies' must be at least 0.");
  }

  public @Nullable Guard guard() {
    return expectedVersion == null && expectedBodies == null
        ? null
        : new Guard(expectedVersion, Objects.requireNonNullElse(expectedBodies, Map.of()));
  }

  public boolean overwrites() {
    return Objects.requireNonNullElse(overwrite, false);
  }

  static boolean takenBy(Effect effect, boolean namesOutput, String argument) {
    return switch (argument) {
      case "requestId" -> effect != Effect.READ;
      case "expectedVersion", "expectedBodies" -> effect == Effect.EDIT;
      case "overwrite" -> namesOutput;
      default -> true;
    };
  }
}
