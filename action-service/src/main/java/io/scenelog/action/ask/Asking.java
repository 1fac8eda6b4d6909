package io.scenelog.action.ask;

import io.scenelog.action.corpus.Corpus;
import io.scenelog.action.grounding.Grounding;
import io.scenelog.action.operation.Player;
import io.scenelog.action.operation.Stage;
import io.scenelog.contracts.action.AskScene;
import io.scenelog.contracts.action.RunActions;
import io.scenelog.journal.decide.Decision;
import java.util.List;

/** Runs a sentence if all of it is a request, and otherwise looks for its answer. */
public final class Asking {
  private Asking() {}

  public static Decision<AskScene.Result> decide(Stage stage, Corpus corpus, AskScene ask) {
    Grounding grounding = stage.grounding().namesFirst();
    var names =
        new Slots.Names(grounding::isName, name -> Player.find(stage.manifest(), name).isPresent());
    List<Command> commands = Parser.commands(ask.text(), names);
    if (commands.isEmpty()) {
      return Decision.replyFrom(
          lookups -> AskScene.Result.of(corpus.answer(stage, lookups.blobs(), ask.text())));
    }
    Decision.Done<RunActions.Result> ran = Plan.run(stage, grounding, commands);
    return Decision.emit(ran.events(), AskScene.Result.of(ran.result()));
  }
}
