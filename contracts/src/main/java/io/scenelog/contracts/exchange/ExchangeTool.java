package io.scenelog.contracts.exchange;

import io.scenelog.contracts.tool.Arguments;

/** The tools that bring files in and out. */
public sealed interface ExchangeTool<R> extends Arguments<R>
    permits ImportFile, ExportScene, UploadFile {}
