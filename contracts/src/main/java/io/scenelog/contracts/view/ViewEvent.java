package io.scenelog.contracts.view;

import io.scenelog.contracts.log.Event;
import java.util.List;

/** A change to the action service's state. */
public sealed interface ViewEvent extends Event {
  /** One call's operations, which bring a view to a revision. */
  record Operated(ViewName view, long revision, List<ViewChange> changes) implements ViewEvent {}

  /** The view starts afresh when it is next used. */
  record ViewForgotten(ViewName view) implements ViewEvent {}

  /** A viewer has come, or has renewed its lease. */
  record ViewerSeen(String viewer, String actor, ViewName view, long leaseEnd)
      implements ViewEvent {}

  record ViewerLeft(String viewer) implements ViewEvent {}

  /** A viewer has drawn its view up to a revision. */
  record Applied(String viewer, long revision) implements ViewEvent {}

  record Failed(String viewer, long revision, String reason) implements ViewEvent {}

  record Published(Publication publication) implements ViewEvent {}

  record Unpublished(String publicationId) implements ViewEvent {}
}
