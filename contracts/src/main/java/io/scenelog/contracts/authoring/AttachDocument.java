package io.scenelog.contracts.authoring;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.document.DocumentFormat;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "attach_document",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.ACTIONS,
    seconds = Tool.JOB_SECONDS,
    doc =
        "Adds a manual, spec sheet or bulletin (PDF, Markdown, HTML or text) to what search_scene and ask_scene answer from. Give inputPath or text.")
public record AttachDocument(
    @Doc("An uploaded file's name, or a path in the workspace.") @Nullable InputFile inputPath,
    @Doc("The document itself, in place of a file.") @Nullable String text,
    @Doc("What passages cite as their source; by default, the file's name.")
        @Range(max = Limits.NAME_CHARACTERS)
        @Nullable String title,
    @Doc("By default, what the file's extension says, or text.") @Nullable DocumentFormat format)
    implements AuthoringTool<AttachDocument.Result> {
  public AttachDocument {
    Refusal.check((inputPath == null) != (text == null), "Give either inputPath or text.");
    Refusal.check(
        text == null || !text.isBlank(), "The text is blank, so there is nothing to attach.");
    Refusal.check(
        title == null || !title.isBlank(), "The title is blank. Give one, or leave it out.");
  }

  /** {@code passages} is how many it was read into. */
  public record Result(String documentId, String title, int passages, List<String> warnings) {}
}
