package io.scenelog.contracts.script;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Rotation;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "transform_body",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.SCENE,
    seconds = Tool.JOB_SECONDS,
    doc =
        "Scales, then rotates, then translates a solid or a mesh. With outputBodyId it makes a copy and leaves the body as it is.")
public record TransformBody(
    BodyId bodyId,
    @Doc("[x, y, z] in millimetres.") @Nullable Vec3 translate,
    @Nullable Rotation rotate,
    @Doc("A factor, about [0, 0, 0].") @Range(min = 1e-6, max = 1e6) @Nullable Double scale,
    @Doc("The id of the copy, which must be free.") @Nullable BodyId outputBodyId)
    implements ScriptTool<TransformBody.Result> {
  public TransformBody {
    Refusal.check(
        translate != null || rotate != null || scale != null || outputBodyId != null,
        "Give translate, rotate, scale or outputBodyId.");
  }

  public record Result(BodyId bodyId, Bounds boundingBox) {}
}
