package io.scenelog.contracts.history;

import io.scenelog.contracts.tool.Arguments;

/** The tools that the journal makes possible. */
public sealed interface HistoryTool<R> extends Arguments<R>
    permits GetHistory, Undo, RestoreVersion, ForkScene, MergeScene {}
