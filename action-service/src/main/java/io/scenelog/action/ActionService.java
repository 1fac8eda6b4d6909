package io.scenelog.action;

import io.scenelog.action.ask.Asking;
import io.scenelog.action.corpus.Corpus;
import io.scenelog.action.operation.Indexes;
import io.scenelog.action.operation.Operations;
import io.scenelog.action.operation.Stage;
import io.scenelog.action.operation.ViewReport;
import io.scenelog.action.presence.Presence;
import io.scenelog.action.publishing.Publishing;
import io.scenelog.action.publishing.Visits;
import io.scenelog.contracts.action.AcknowledgeView;
import io.scenelog.contracts.action.Acting;
import io.scenelog.contracts.action.ActionTool;
import io.scenelog.contracts.action.AskScene;
import io.scenelog.contracts.action.GetView;
import io.scenelog.contracts.action.LeaveView;
import io.scenelog.contracts.action.OnView;
import io.scenelog.contracts.action.PublishScene;
import io.scenelog.contracts.action.RunActions;
import io.scenelog.contracts.action.SearchScene;
import io.scenelog.contracts.action.UnpublishScene;
import io.scenelog.contracts.action.WatchView;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.view.ViewEvent;
import io.scenelog.contracts.view.ViewName;
import io.scenelog.contracts.view.Views;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.decide.Service;
import io.scenelog.journal.index.Projection;
import java.util.List;
import java.util.function.Function;

/** Routes each of the action service's tools to its decision. */
public final class ActionService implements Service<Views> {
  private final Indexes indexes;
  private final Corpus corpus = new Corpus();
  private final Visits visits = new Visits();

  public ActionService() {
    this(new Indexes());
  }

  ActionService(Indexes indexes) {
    this.indexes = indexes;
  }

  /** What keeps this service's indexes in step with the manifest. */
  public List<Projection> projections() {
    return List.of(indexes, corpus);
  }

  @Override
  public Owner owner() {
    return Owner.ACTION;
  }

  @Override
  public Class<Views> stateType() {
    return Views.class;
  }

  @Override
  public Views initial() {
    return Views.NONE;
  }

  @Override
  public Views apply(Views state, Event event) {
    return state.apply((ViewEvent) event);
  }

  @Override
  public Decision<?> decide(Scene scene, Call call, Arguments<?> arguments) {
    var tool = (ActionTool<?>) arguments;
    ViewName view = ViewName.orMain(tool instanceof OnView on ? on.view() : null);
    Function<Scene, Decision<?>> decide =
        seen -> decide(new Stage(seen, call, view, indexes), tool);
    boolean indexed = tool instanceof Acting || tool instanceof GetView;
    return visits.decide(
        scene, call, tool, indexed ? seen -> indexes.onceMade(seen, decide) : decide);
  }

  private Decision<?> decide(Stage stage, ActionTool<?> tool) {
    return switch (tool) {
      case RunActions run -> Operations.decide(stage, run.actions());
      case AskScene ask -> Asking.decide(stage, corpus, ask);
      case SearchScene search -> corpus.decide(stage, search);
      case GetView get -> Decision.reply(ViewReport.of(stage, get));
      case PublishScene publish -> Publishing.publish(stage, publish);
      case UnpublishScene withdraw -> Publishing.withdraw(stage.views(), withdraw);
      case WatchView watch -> Presence.watch(stage.views(), stage.call(), watch);
      case LeaveView leave -> Presence.leave(stage.views(), leave);
      case AcknowledgeView word -> Presence.acknowledge(stage.views(), word);
    };
  }
}
