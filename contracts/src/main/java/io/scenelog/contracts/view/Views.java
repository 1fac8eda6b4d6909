package io.scenelog.contracts.view;

import io.scenelog.contracts.view.ViewEvent.Applied;
import io.scenelog.contracts.view.ViewEvent.Failed;
import io.scenelog.contracts.view.ViewEvent.Operated;
import io.scenelog.contracts.view.ViewEvent.Published;
import io.scenelog.contracts.view.ViewEvent.Unpublished;
import io.scenelog.contracts.view.ViewEvent.ViewForgotten;
import io.scenelog.contracts.view.ViewEvent.ViewerLeft;
import io.scenelog.contracts.view.ViewEvent.ViewerSeen;
import java.util.List;
import java.util.function.UnaryOperator;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/**
 * The action service's state for one scene: the fold of its {@link ViewEvent}s.
 *
 * @param revision the count of calls that changed any view
 */
public record Views(
    long revision,
    PSortedMap<ViewName, Revised> views,
    PSortedMap<String, Viewer> viewers,
    PSortedMap<String, Publication> publications) {
  public static final Views NONE =
      new Views(0, TreePMap.empty(), TreePMap.empty(), TreePMap.empty());

  /** A view, and the revision of its last change. */
  public record Revised(long revision, View view) {}

  public View view(ViewName name) {
    Revised known = views.get(name);
    return known == null ? initial(name) : known.view();
  }

  /** What a viewer acknowledges once it has drawn the view as it is now. */
  public long revisionOf(ViewName name) {
    Revised known = views.get(name);
    return known == null ? 0 : known.revision();
  }

  /** How a view begins: a visitor's as it was published. */
  public View initial(ViewName name) {
    return Visitor.of(name.value())
        .map(visitor -> publications.get(visitor.publicationId()))
        .map(Publication::view)
        .orElse(View.INITIAL);
  }

  /** The viewers of a view whose leases run at a time in epoch milliseconds. */
  public List<Viewer> watching(ViewName name, long time) {
    return viewers.values().stream()
        .filter(viewer -> viewer.view().equals(name) && viewer.leaseEnd() > time)
        .toList();
  }

  public Views apply(ViewEvent event) {
    return switch (event) {
      case Operated(var name, var next, var changes) -> {
        View view = view(name);
        for (ViewChange change : changes) {
          view = view.apply(change, initial(name));
        }
        yield new Views(next, views.plus(name, new Revised(next, view)), viewers, publications);
      }
      case ViewForgotten(var name) -> new Views(revision, views.minus(name), viewers, publications);
      case ViewerSeen(var id, var actor, var name, var leaseEnd) -> {
        Viewer old = viewers.get(id);
        yield with(
            old == null || !old.view().equals(name)
                ? new Viewer(id, actor, name, leaseEnd, 0, 0, "")
                : old.renewed(actor, leaseEnd));
      }
      case ViewerLeft(var id) -> new Views(revision, views, viewers.minus(id), publications);
      case Applied(var id, var drawn) -> changing(id, old -> old.havingDrawn(drawn));
      case Failed(var id, var missed, var reason) ->
          changing(id, old -> old.havingFailed(missed, reason));
      case Published(var publication) ->
          new Views(revision, views, viewers, publications.plus(publication.id(), publication));
      case Unpublished(var id) ->
          new Views(
              revision,
              views.minusAll(
                  views.keySet().stream().filter(name -> Visitor.visits(id, name)).toList()),
              viewers,
              publications.minus(id));
    };
  }

  private Views changing(String id, UnaryOperator<Viewer> change) {
    Viewer viewer = viewers.get(id);
    return viewer == null ? this : with(change.apply(viewer));
  }

  private Views with(Viewer viewer) {
    return new Views(revision, views, viewers.plus(viewer.id(), viewer), publications);
  }
}
