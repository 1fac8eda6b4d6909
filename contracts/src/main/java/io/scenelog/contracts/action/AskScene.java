package io.scenelog.contracts.action;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import io.scenelog.contracts.view.ViewName;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "ask_scene",
    owner = Owner.ACTION,
    effect = Effect.WRITE,
    set = Toolset.ACTIONS,
    doc =
        "Takes a sentence as a person types it. A request ('isolate the gripper and show it from below') runs as actions on a view, in full or not at all. Anything else runs nothing, and is answered from the scene's documents if they can.")
public record AskScene(
    @Range(max = Limits.SENTENCE_CHARACTERS) String text,
    @Nullable ViewName view,
    @Doc("How long to wait for a viewer to say that it has drawn this; 0 by default.")
        @Range(min = 0, max = Limits.WAIT_MILLISECONDS)
        @Nullable Integer waitMs)
    implements ActionTool<AskScene.Result>, Acting {
  public AskScene {
    Refusal.check(!text.isBlank(), "The text is blank. Give a request or a question.");
  }

  /** What the sentence came to. */
  public enum Kind {
    OPERATIONS,
    ANSWER,
    NO_BASIS
  }

  /** What {@link RunActions} gives, or passages, or a {@code detail} that says why neither. */
  public record Result(
      Kind kind,
      List<Operation> operations,
      @Nullable Acknowledgement acknowledgement,
      @Nullable Long revision,
      List<Citation> passages,
      @Nullable String detail) {
    public static Result of(RunActions.Result ran) {
      return new Result(
          Kind.OPERATIONS,
          ran.operations(),
          ran.acknowledgement(),
          ran.revision(),
          List.of(),
          null);
    }

    public static Result of(List<Citation> passages) {
      return passages.isEmpty()
          ? new Result(
              Kind.NO_BASIS,
              List.of(),
              null,
              null,
              passages,
              "Nothing ran: this is not a request that Scenelog understands in full, and the scene's names, descriptions and documents do not answer it.")
          : new Result(Kind.ANSWER, List.of(), null, null, passages, null);
    }
  }
}
