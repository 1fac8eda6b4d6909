package io.scenelog.contracts.preview;

import io.scenelog.contracts.annotation.Drawing;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.graph.RebuildSolid;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.space.Datum;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.view.Callout;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Draws bodies as a PNG, in a cached blob.
 *
 * @param section a plane; what lies on the side of its direction is taken away
 * @param sessions the reconstructions to show on their bodies
 * @param labelled whether each body that shows gets its id
 */
public record Render(
    List<Shown> bodies,
    Sheet sheet,
    @Nullable Datum section,
    ColorBy colorBy,
    boolean labelled,
    List<Drawing> drawings,
    List<Callout> callouts,
    @Nullable Moment moment,
    Map<BodyKey, RebuildSolid> sessions)
    implements Job<Render.Result> {
  /**
   * A body as a view has it.
   *
   * @param offset how far it is exploded, after any animation
   */
  public record Shown(
      BodyKey key,
      BodyId id,
      GroupPath group,
      Geometry geometry,
      Appearance look,
      Vec3 offset,
      boolean selected) {}

  /** A time in an animation, whose {@code Motion} is a blob. */
  public record Moment(BlobHash motion, double seconds) {}

  public record Result(BlobHash blob, long size) {}
}
