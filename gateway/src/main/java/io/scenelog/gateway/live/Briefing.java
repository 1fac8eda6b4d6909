package io.scenelog.gateway.live;

import io.scenelog.contracts.annotation.Drawing;
import io.scenelog.contracts.annotation.Drawings;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Document;
import io.scenelog.contracts.manifest.Group;
import io.scenelog.contracts.manifest.Item;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.manifest.PartNote;
import io.scenelog.contracts.view.ViewChange;
import io.scenelog.contracts.view.ViewEvent;
import io.scenelog.contracts.view.Views;
import io.scenelog.contracts.view.Visitor;
import io.scenelog.journal.Scene;
import io.scenelog.journal.Settled;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one page has been told, and so what to tell it next. An update costs what the calls touched,
 * whatever the size of the scene.
 */
final class Briefing {
  /** A page that is far behind hears only of the latest calls. */
  private static final int FEED_LINES = 50;

  private final Seat seat;
  private Scene told;
  private List<Drawing> drawings = List.of();
  private List<Update.Person> people = List.of();

  Briefing(Seat seat, Scene scene) {
    this.seat = seat;
    this.told = scene;
  }

  /** The scene as the page now has it. */
  Scene told() {
    return told;
  }

  Update snapshot(List<Activity> recent, long time) {
    Manifest manifest = seat.manifest(told);
    drawings = Drawings.of(manifest);
    people = peopleAt(time);
    return new Update(
        Update.Type.SNAPSHOT,
        time,
        manifest.version(),
        views(told).revisionOf(seat.view()),
        seat.heading(),
        manifest.description(),
        manifest.bodies().all(),
        List.of(),
        shown(manifest.items().values().stream()),
        List.of(),
        drawings,
        ViewParts.all(views(told).view(seat.view())),
        people,
        seat.visiting() ? List.of() : recent);
  }

  /**
   * One update for any number of calls. Those that the snapshot had taken in add only to the feed.
   */
  Update change(List<Settled> calls, long time) {
    Scene before = told;
    List<Settled> news = calls.stream().filter(call -> !older(call.after(), before)).toList();
    told = news.isEmpty() ? before : news.getLast().after();
    Manifest manifest = seat.manifest(told);
    List<ManifestEvent> edits =
        seat.visiting()
            ? List.of()
            : news.stream().flatMap(call -> call.manifestEvents().stream()).toList();
    List<BodyKey> bodies = edits.stream().flatMap(e -> e.bodyKey().stream()).distinct().toList();
    List<String> items = edits.stream().flatMap(e -> e.itemKey().stream()).distinct().toList();

    List<Drawing> oldDrawings = drawings;
    List<Update.Person> oldPeople = people;
    drawings = edits.isEmpty() ? drawings : Drawings.of(manifest);
    people = peopleAt(time);
    return new Update(
        Update.Type.CHANGE,
        time,
        manifest.version(),
        views(told).revisionOf(seat.view()),
        null,
        ifChanged(seat.manifest(before).description(), manifest.description()),
        manifest.bodies().existing(bodies).toList(),
        bodies.stream().filter(key -> manifest.bodies().find(key).isEmpty()).toList(),
        shown(items.stream().map(manifest.items()::get).filter(Objects::nonNull)),
        items.stream().filter(key -> !manifest.items().containsKey(key)).toList(),
        ifChanged(oldDrawings, drawings),
        ViewParts.between(
            views(before).view(seat.view()), views(told).view(seat.view()), aimed(news)),
        ifChanged(oldPeople, people),
        feed(calls));
  }

  /** What has not changed is nearly always the same object, which is compared at once. */
  static <T> @Nullable T ifChanged(T old, T now) {
    return Objects.equals(old, now) ? null : now;
  }

  private boolean aimed(List<Settled> calls) {
    return calls.stream()
        .flatMap(call -> call.events().stream())
        .anyMatch(
            event ->
                event instanceof ViewEvent.Operated operated
                    && operated.view().equals(seat.view())
                    && operated.changes().stream().anyMatch(Briefing::aims));
  }

  private List<Update.Person> peopleAt(long time) {
    return seat.visiting()
        ? List.of()
        : views(told).viewers().values().stream()
            .filter(viewer -> viewer.leaseEnd() > time && Visitor.of(viewer.actor()).isEmpty())
            .map(viewer -> new Update.Person(viewer.actor(), viewer.view()))
            .distinct()
            .toList();
  }

  private List<Activity> feed(List<Settled> calls) {
    return calls.reversed().stream()
        .filter(settled -> !seat.visiting() && Activity.shows(settled.call()))
        .limit(FEED_LINES)
        .map(Activity::of)
        .toList()
        .reversed();
  }

  /** Scripts, the text of documents and the manifest's own bookkeeping stay on the server. */
  private static Map<String, Item> shown(Stream<Item> items) {
    return items
        .filter(
            item ->
                item instanceof PartNote
                    || item instanceof Group
                    || item instanceof Animation
                    || item instanceof Document)
        .collect(Collectors.toMap(Item::key, item -> item));
  }

  private static boolean aims(ViewChange change) {
    return change instanceof ViewChange.CameraMoved || change instanceof ViewChange.Reset;
  }

  private static boolean older(Scene scene, Scene other) {
    return scene.manifest().version() < other.manifest().version()
        || views(scene).revision() < views(other).revision();
  }

  private static Views views(Scene scene) {
    return scene.state(Views.class);
  }
}
