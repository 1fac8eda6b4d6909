package io.scenelog.contracts.scene;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.manifest.Tint;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "set_appearance",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.SCENE,
    doc =
        "Sets a body's colour, opacity, material and display name. What is left out stays as it is.")
public record SetAppearance(
    BodyId bodyId,
    @Doc("sRGB from 0 to 1. [r, g, b] keeps the body's opacity; [r, g, b, a] sets it.")
        @Nullable Tint color,
    @Doc("Wins over the alpha in color.") @Range(min = 0, max = 1) @Nullable Double opacity,
    @Doc("0 is polished, 1 is matt.") @Range(min = 0, max = 1) @Nullable Double roughness,
    @Doc("0 is plastic or paint, 1 is bare metal.") @Range(min = 0, max = 1)
        @Nullable Double metallic,
    @Doc("The display name.") @Range(min = 1, max = Limits.NAME_CHARACTERS) @Nullable String name)
    implements ManifestTool<SetAppearance.Result> {

  /** The body's whole look after the change. */
  public record Result(
      BodyId updated, Rgba color, double roughness, double metallic, String name) {}
}
