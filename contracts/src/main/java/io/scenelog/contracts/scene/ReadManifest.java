package io.scenelog.contracts.scene;

import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;

@Tool(
    name = "read_manifest",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.INTERNAL,
    doc = "Gives another service an earlier manifest.")
public record ReadManifest(long atVersion) implements ManifestTool<ReadManifest.Result> {
  public record Result(Manifest manifest) {}
}
