package io.scenelog.contracts.inspection;

import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;

@Tool(
    name = "show_bounding_box",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.INSPECTION,
    doc =
        "Draws a body's bounding box and its three sizes in previews and the viewer. It follows the body through every edit; remove_item takes it away.")
public record ShowBoundingBox(BodyId bodyId) implements InspectionTool<ShowBoundingBox.Result> {
  /**
   * The annotation.
   *
   * @param value the box's size along x, y and z
   */
  public record Result(String id, Vec3 value, Bounds boundingBox) {}
}
