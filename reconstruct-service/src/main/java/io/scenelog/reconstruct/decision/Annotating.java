package io.scenelog.reconstruct.decision;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.graph.Attributes;
import io.scenelog.contracts.graph.ConfirmInstances;
import io.scenelog.contracts.graph.ForceFit;
import io.scenelog.contracts.graph.Graphs;
import io.scenelog.contracts.graph.InstanceCluster;
import io.scenelog.contracts.graph.SetDecision;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.journal.decide.Decision;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;

/** Decisions, overrides and clusters. They only record: no geometry changes until a pass. */
public final class Annotating {
  private Annotating() {}

  public static Decision<SetDecision.Result> decide(Graphs graphs, SetDecision call) {
    var edit = new GraphEdit(graphs, call.sessionId());
    edit.annotate(
        call.node(),
        old ->
            old.with(Attributes.DECIDED_BY, call.decidedBy())
                .with(Attributes.ACCEPTED, call.accepted()));
    Attributes now = edit.attributes(call.node());
    Attributes decision =
        Attributes.NONE
            .with(Attributes.DECIDED_BY, now.get(Attributes.DECIDED_BY).orElse(null))
            .with(Attributes.ACCEPTED, now.get(Attributes.ACCEPTED).orElse(null));
    return edit.reply(null, new SetDecision.Result(call.sessionId(), call.node(), decision));
  }

  public static Decision<ForceFit.Result> force(Graphs graphs, ForceFit call) {
    var edit = new GraphEdit(graphs, call.sessionId());
    edit.before().require(call.node());
    Refusal.check(
        call.node().kind() == ElementKind.FACE,
        "Only a face has a surface, and %s is not one.",
        call.node());
    edit.annotate(call.node(), old -> old.with(Attributes.FORCED_TYPE, call.surfaceType()));
    return edit.reply(null, new ForceFit.Result(call.sessionId(), call.node(), call.surfaceType()));
  }

  /** The cluster becomes just these nodes, which leave any other. */
  public static Decision<ConfirmInstances.Result> confirm(Graphs graphs, ConfirmInstances call) {
    var edit = new GraphEdit(graphs, call.sessionId());
    var members = new LinkedHashSet<>(call.nodes());
    boolean confirmed = Objects.requireNonNullElse(call.confirmed(), true);
    edit.clusters().forEach(other -> edit.release(other, members));
    edit.store(new InstanceCluster(call.clusterId(), List.copyOf(members), confirmed, null));
    return edit.reply(
        null,
        new ConfirmInstances.Result(
            call.sessionId(), call.clusterId(), List.copyOf(members), confirmed));
  }
}
