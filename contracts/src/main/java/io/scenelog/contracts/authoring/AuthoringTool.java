package io.scenelog.contracts.authoring;

import io.scenelog.contracts.tool.Arguments;

/** The tools that add to the manifest what authors know of its bodies. */
public sealed interface AuthoringTool<R> extends Arguments<R>
    permits AttachDocument, DescribeParts, DefineAnimation, RemoveItem {}
