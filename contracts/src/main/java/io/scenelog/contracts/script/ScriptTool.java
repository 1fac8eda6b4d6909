package io.scenelog.contracts.script;

import io.scenelog.contracts.tool.Arguments;

/** The tools that model. */
public sealed interface ScriptTool<R> extends Arguments<R>
    permits ExecuteScript, GetScript, GetApiReference, TransformBody {}
