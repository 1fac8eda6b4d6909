package io.scenelog.contracts.graph;

import io.scenelog.contracts.tool.Arguments;

/** The tools that read and write a reconstruction graph. */
public sealed interface GraphTool<R> extends Arguments<R>
    permits GetGraph,
        SetDecision,
        ForceFit,
        ConfirmInstances,
        ExportSession,
        ImportSession,
        RunPass {}
