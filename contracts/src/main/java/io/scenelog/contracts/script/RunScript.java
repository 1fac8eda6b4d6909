package io.scenelog.contracts.script;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.ManifestEvent.ShapeDerived;
import io.scenelog.contracts.manifest.Restyle;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a script, and stores the shapes that it adds durably.
 *
 * @param bodies what it may read. If it asks for others, the result names them and holds no more.
 */
public record RunScript(String code, JsonNode params, double timeoutSeconds, List<Pinned> bodies)
    implements Job<RunScript.Result> {
  public RunScript(String code, JsonNode params, double timeoutSeconds) {
    this(code, params, timeoutSeconds, List.of());
  }

  @Override
  public Duration timeLimit() {
    return Duration.ofMillis(Math.round(timeoutSeconds * 1000));
  }

  /** A body as a script asks for it: at some version, or as it was when the run began. */
  public record Reading(BodyId id, @Nullable Long atVersion) {}

  /**
   * The answer to a reading: a geometry, or why there is none.
   *
   * @param generation of its selection ids
   */
  public record Pinned(
      Reading reading, int generation, @Nullable Geometry geometry, @Nullable Failure failure) {}

  /**
   * What the script asked for. No id is in both lists, or in one twice.
   *
   * @param removed what it passed to {@code scene.remove}
   * @param read the pinned bodies that it used
   * @param wanted the bodies that it needs and was not given
   */
  public record Result(
      List<Added> added,
      List<BodyId> removed,
      @Nullable String description,
      String output,
      List<ShapeDerived> derived,
      List<Reading> read,
      List<Reading> wanted) {

    public static Result wanting(List<Reading> read, List<Reading> wanted) {
      return new Result(List.of(), List.of(), null, "", List.of(), read, wanted);
    }
  }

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
