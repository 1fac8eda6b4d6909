package io.scenelog.contracts.script;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Restyle;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a script, and stores the shapes that it adds durably. */
public record RunScript(String code, JsonNode params, double timeoutSeconds)
    implements Job<RunScript.Result> {
  @Override
  public Duration timeLimit() {
    return Duration.ofMillis(Math.round(timeoutSeconds * 1000));
  }

  /**
   * What the script asked for. No id is in both lists, or in one twice.
   *
   * @param removed what it passed to {@code scene.remove}
   */
  public record Result(
      List<Added> added, List<BodyId> removed, @Nullable String description, String output) {}

  /** A call of {@code scene.add}. What is null, the script did not set. */
  public record Added(
      BodyId id,
      @Nullable String name,
      @Nullable GroupPath group,
      Restyle style,
      Geometry geometry,
      @Nullable Double volume,
      boolean valid) {}
}
