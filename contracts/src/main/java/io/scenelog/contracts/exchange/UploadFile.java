package io.scenelog.contracts.exchange;

import io.scenelog.contracts.file.FileResult;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;

/**
 * Puts an upload on record. The gateway has stored the blob, and finds it again by the outcome's
 * file.
 */
@Tool(
    name = "upload_file",
    owner = Owner.SCENE,
    effect = Effect.WRITE,
    set = Toolset.INTERNAL,
    doc = "Stores a file for a later inputPath.")
public record UploadFile(StoredFile file) implements ExchangeTool<UploadFile.Result> {
  public record Result(StoredFile file) implements FileResult {}
}
