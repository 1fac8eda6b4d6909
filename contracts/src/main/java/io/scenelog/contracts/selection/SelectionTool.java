package io.scenelog.contracts.selection;

import io.scenelog.contracts.tool.Arguments;

/** The tools that find faces, edges and vertices, and follow them through edits. */
public sealed interface SelectionTool<R> extends Arguments<R>
    permits SelectTopology, RemapSelection {}
