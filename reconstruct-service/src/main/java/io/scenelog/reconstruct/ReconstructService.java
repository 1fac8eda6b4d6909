package io.scenelog.reconstruct;

import io.scenelog.contracts.graph.ConfirmInstances;
import io.scenelog.contracts.graph.ExportSession;
import io.scenelog.contracts.graph.ForceFit;
import io.scenelog.contracts.graph.GetGraph;
import io.scenelog.contracts.graph.GraphEvent;
import io.scenelog.contracts.graph.GraphTool;
import io.scenelog.contracts.graph.Graphs;
import io.scenelog.contracts.graph.ImportSession;
import io.scenelog.contracts.graph.RunPass;
import io.scenelog.contracts.graph.SetDecision;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.decide.Service;
import io.scenelog.reconstruct.decision.Annotating;
import io.scenelog.reconstruct.decision.Passes;
import io.scenelog.reconstruct.session.Opening;
import io.scenelog.reconstruct.session.SessionFiles;

/** Routes each of the graph's tools to its decision. */
public final class ReconstructService implements Service<Graphs> {
  @Override
  public Owner owner() {
    return Owner.RECONSTRUCT;
  }

  @Override
  public Class<Graphs> stateType() {
    return Graphs.class;
  }

  @Override
  public Graphs initial() {
    return Graphs.NONE;
  }

  @Override
  public Graphs apply(Graphs state, Event event) {
    return state.apply((GraphEvent) event);
  }

  @Override
  public Decision<?> decide(Scene scene, Call call, Arguments<?> arguments) {
    Graphs graphs = scene.state(Graphs.class);
    return switch ((GraphTool<?>) arguments) {
      case GetGraph get -> Opening.decide(scene, get);
      case SetDecision decision -> Annotating.decide(graphs, decision);
      case ForceFit force -> Annotating.force(graphs, force);
      case ConfirmInstances confirm -> Annotating.confirm(graphs, confirm);
      case RunPass pass -> Passes.decide(scene, pass);
      case ExportSession export -> SessionFiles.export(graphs, export);
      case ImportSession load -> SessionFiles.load(load);
    };
  }
}
