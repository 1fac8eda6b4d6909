package io.scenelog.contracts.scene;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "compare_versions",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.SCENE,
    doc =
        "Lists what changed since before one of the last ten execute_script runs, or between any two versions.")
public record CompareVersions(
    @Doc("How many script runs to look back; 1 by default.")
        @Range(min = 1, max = Manifest.RUNS_KEPT)
        @Nullable Integer since,
    @Doc("In place of since: the earlier version.") @Range(min = 0) @Nullable Long fromVersion,
    @Doc("The later version; the present by default.") @Range(min = 0) @Nullable Long toVersion,
    @Doc("The nextCursor of the page before. Give its fromVersion and toVersion with it.")
        @Nullable String cursor)
    implements ManifestTool<CompareVersions.Result> {

  public CompareVersions {
    Refusal.check(since == null || fromVersion == null, "Give since or fromVersion, not both.");
    Refusal.check(toVersion == null || fromVersion != null, "toVersion goes with fromVersion.");
  }

  /** A renamed body is under {@code renamed}, and in the other lists by its later id. */
  public record Result(
      @Nullable Integer since,
      long fromVersion,
      long toVersion,
      List<BodyId> added,
      List<BodyId> removed,
      List<BodyId> appearanceChanged,
      List<BodyId> fileChanged,
      List<RenameBody.Renamed> renamed,
      @Nullable String nextCursor) {}
}
