package io.scenelog.contracts.scene;

import io.scenelog.contracts.tool.Arguments;

/** The tools that read and reshape the manifest without touching geometry. */
public sealed interface ManifestTool<R> extends Arguments<R>
    permits GetScene,
        ReadManifest,
        SetAppearance,
        RenameBody,
        RemoveBody,
        ClearScene,
        CompareVersions,
        ListScenes {}
