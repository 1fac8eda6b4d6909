package io.scenelog.contracts.graph;

import io.scenelog.contracts.tool.Arguments;

/** The reconstruction tool that changes the manifest, and so is the scene service's. */
public sealed interface SolidTool<R> extends Arguments<R> permits BuildSolid {}
