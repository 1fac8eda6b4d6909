package io.scenelog.contracts.action;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "search_scene",
    owner = Owner.ACTION,
    effect = Effect.READ,
    set = Toolset.ACTIONS,
    doc =
        "Finds the passages that answer a question, in the scene's names, descriptions and attached documents. If grounded is false the scene has no basis for an answer: say so.")
public record SearchScene(
    @Doc("A question, or some key words.") @Range(max = Limits.SENTENCE_CHARACTERS) String query,
    @Doc("Passages to give; 5 by default.") @Range(min = 1, max = Limits.PASSAGES)
        @Nullable Integer limit,
    @Doc("Search the scene as it was at this version.") @Range(min = 0) @Nullable Long atVersion)
    implements ActionTool<SearchScene.Result> {
  public SearchScene {
    Refusal.check(!query.isBlank(), "The query is blank. Give a question or some key words.");
  }

  /** The best passage comes first. */
  public record Result(boolean grounded, List<Citation> passages) {}
}
