package io.scenelog.action.presence;

import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.action.AcknowledgeView;
import io.scenelog.contracts.action.LeaveView;
import io.scenelog.contracts.action.WatchView;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.view.ViewEvent;
import io.scenelog.contracts.view.Viewer;
import io.scenelog.contracts.view.Views;
import io.scenelog.journal.decide.Decision;
import java.util.ArrayList;
import java.util.List;

/** The decisions behind a gateway's reports on its viewers. */
public final class Presence {
  private Presence() {}

  /** Starts or renews a lease, and clears away those that have run out. */
  public static Decision<WatchView.Result> watch(Views views, Call call, WatchView watch) {
    var events = new ArrayList<ViewEvent>();
    for (Viewer viewer : views.viewers().values()) {
      if (viewer.leaseEnd() <= call.time() && !viewer.id().equals(watch.viewer())) {
        events.add(new ViewEvent.ViewerLeft(viewer.id()));
      }
    }
    events.add(
        new ViewEvent.ViewerSeen(
            watch.viewer(), call.actor(), watch.view(), call.time() + WatchView.LEASE.toMillis()));
    return Decision.emit(events, new WatchView.Result());
  }

  public static Decision<LeaveView.Result> leave(Views views, LeaveView leave) {
    boolean known = views.viewers().containsKey(leave.viewer());
    return Decision.emit(
        known ? List.of(new ViewEvent.ViewerLeft(leave.viewer())) : List.of(),
        new LeaveView.Result());
  }

  /** Nobody can vouch for a revision that does not exist yet. */
  public static Decision<AcknowledgeView.Result> acknowledge(Views views, AcknowledgeView word) {
    if (!views.viewers().containsKey(word.viewer())) {
      throw new Refusal(
          NOT_FOUND,
          "That viewer has left, or its lease has run out. It must watch the view again.");
    }
    Refusal.check(
        word.revision() >= 0 && word.revision() <= views.revision(),
        "There is no revision %d to acknowledge.",
        word.revision());
    String failure = word.failure();
    ViewEvent event =
        failure == null
            ? new ViewEvent.Applied(word.viewer(), word.revision())
            : new ViewEvent.Failed(
                word.viewer(),
                word.revision(),
                failure.substring(0, Math.min(failure.length(), Limits.NAME_CHARACTERS)));
    return Decision.emit(List.of(event), new AcknowledgeView.Result());
  }
}
