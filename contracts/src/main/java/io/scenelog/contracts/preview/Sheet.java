package io.scenelog.contracts.preview;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.view.Camera;
import io.scenelog.contracts.view.Viewpoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A picture's size in pixels, and its panels from left to right. */
public record Sheet(int width, int height, List<Shot> shots) {
  private static final int WIDTH = 1024;

  /** A panel's height to its width, unless both are asked for. */
  private static final double SHAPE = 0.75;

  /**
   * One panel.
   *
   * @param perspective whether to look through the camera; else all is framed from its side
   */
  public record Shot(String title, Camera camera, boolean perspective) {
    public static Shot from(Viewpoint side) {
      return new Shot(Json.tree(side).asText().replace('_', ' '), Camera.from(side), false);
    }
  }

  /** A sheet of the usual size and shape, as far as those are not given. */
  public static Sheet of(@Nullable Integer width, @Nullable Integer height, List<Shot> shots) {
    var grid = new Sheet(WIDTH, WIDTH, shots);
    double shape = SHAPE * grid.rows() / grid.columns();
    int wide =
        width != null ? width : height == null ? WIDTH : Math.min(WIDTH, (int) (height / shape));
    return new Sheet(wide, height != null ? height : (int) (wide * shape), shots);
  }

  public int columns() {
    return shots.size() <= 3 ? shots.size() : (int) Math.ceil(Math.sqrt(shots.size()));
  }

  public int rows() {
    return Math.ceilDiv(shots.size(), columns());
  }
}
