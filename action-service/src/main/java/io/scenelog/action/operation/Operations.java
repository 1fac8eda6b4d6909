package io.scenelog.action.operation;

import static io.scenelog.contracts.error.ErrorCode.INVALID_ARGUMENT;
import static io.scenelog.contracts.error.ErrorCode.TOO_LARGE;

import io.scenelog.action.color.Colors;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.Page;
import io.scenelog.contracts.action.Acknowledgement;
import io.scenelog.contracts.action.Action;
import io.scenelog.contracts.action.Operation;
import io.scenelog.contracts.action.Params;
import io.scenelog.contracts.action.RunActions;
import io.scenelog.contracts.action.Step;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.view.Callout;
import io.scenelog.contracts.view.View;
import io.scenelog.contracts.view.ViewChange;
import io.scenelog.contracts.view.ViewEvent;
import io.scenelog.contracts.view.ViewName;
import io.scenelog.contracts.view.Views;
import io.scenelog.contracts.view.Visitor;
import io.scenelog.journal.decide.Decision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs a list of actions on a view: all of them, or none. */
public final class Operations {
  private static final double USUAL_EXPLOSION = 1;

  private Operations() {}

  /** Resolves every target first, against the view as it is before any of the actions. */
  public static Decision.Done<RunActions.Result> decide(Stage stage, List<Step> steps) {
    boolean aimed = steps.stream().anyMatch(Step::aimed);
    return run(
        stage,
        steps,
        aimed ? stage.grounding().resolve(steps) : Collections.nCopies(steps.size(), List.of()));
  }

  /**
   * Runs steps whose targets are settled.
   *
   * @param targets the bodies of each step, as {@link Grounding#resolve} gives them
   */
  public static Decision.Done<RunActions.Result> run(
      Stage stage, List<Step> steps, List<List<Body>> targets) {
    var operations = new ArrayList<Operation>();
    var changes = new ArrayList<ViewChange>();
    View initial = stage.views().initial(stage.name());
    View view = stage.view();
    int room = Limits.PAGE_CHARACTERS;
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      List<Body> bodies =
          step.action() == Action.FOCUS_SELECTION ? selection(stage, view) : targets.get(i);
      String value = step.value();
      for (ViewChange change : changes(stage, view, step, bodies)) {
        changes.add(change);
        view = view.apply(change, initial);
        value = change instanceof ViewChange.Played played ? played.playback().name() : value;
      }
      Page<BodyId> listed = Page.of(bodies.stream().map(Body::id), room, BodyId::characters);
      room -= listed.entries().stream().mapToInt(BodyId::characters).sum();
      operations.add(
          new Operation(
              stage.call().id() + "-" + i,
              step.action(),
              listed.entries(),
              listed.more() ? bodies.size() : null,
              value,
              params(step)));
    }
    long revision = stage.views().revision() + 1;
    var events = new ArrayList<ViewEvent>(roomFor(stage));
    events.add(new ViewEvent.Operated(stage.name(), revision, List.copyOf(changes)));
    return new Decision.Done<>(
        events,
        new RunActions.Result(operations, Acknowledgement.of(revision, stage.viewers()), revision));
  }

  private static List<ViewChange> changes(Stage stage, View view, Step step, List<Body> bodies) {
    List<BodyKey> keys = bodies.stream().map(Body::key).toList();
    Params params = params(step);
    var camera = new CameraWork(stage, view, params);
    var player = new Player(stage.manifest(), view, stage.call().time());
    return switch (step.action()) {
      case HIDE -> List.of(new ViewChange.Hidden(keys));
      case SHOW -> List.of(new ViewChange.Shown(keys));
      case GHOST -> List.of(new ViewChange.Ghosted(keys));
      case ISOLATE ->
          List.of(
              new ViewChange.Isolated(keys, stage.manifest().bodies().newest()),
              camera.focus(bodies));
      case RESTORE -> List.of(new ViewChange.Restored());
      case SELECT, CLEAR_SELECTION -> List.of(new ViewChange.Selected(keys, false));
      case SELECT_MORE -> List.of(new ViewChange.Selected(keys, true));
      case FOCUS, FOCUS_SELECTION, FIT_ALL -> List.of(camera.focus(bodies));
      case ORBIT -> List.of(camera.orbit(bodies));
      case ZOOM_IN -> List.of(camera.zoomIn(bodies));
      case SET_CAMERA -> List.of(camera.set(bodies));
      case PAN -> List.of(camera.pan());
      case ROTATE -> List.of(camera.rotate());
      case DOLLY -> List.of(camera.dolly());
      case RESET_CAMERA ->
          List.of(new ViewChange.CameraMoved(stage.views().initial(stage.name()).camera(), false));
      case PLAY -> player.play(step.value());
      case PAUSE -> player.pause(step.value());
      case RESUME -> player.resume(step.value());
      case STOP -> player.stop(step.value());
      case SET_COLOR ->
          List.of(
              new ViewChange.Painted(keys, Colors.resolve(Objects.requireNonNull(step.value()))));
      case RESET_COLOR -> List.of(new ViewChange.Unpainted(keys));
      case SET_CALLOUT ->
          List.of(callOut(view, keys, Objects.requireNonNull(step.value()), params));
      case CLEAR_CALLOUTS -> List.of(new ViewChange.CalloutsCleared(keys));
      case RESET_SCENE -> List.of(new ViewChange.Reset());
      case EXPLODE ->
          List.of(
              new ViewChange.Exploded(
                  Objects.requireNonNullElse(params.factor(), USUAL_EXPLOSION)));
    };
  }

  private static Params params(Step step) {
    return Objects.requireNonNullElse(step.params(), Params.NONE);
  }

  private static List<Body> selection(Stage stage, View view) {
    return stage.grounding().speakingOf(stage.selected(view)).selection();
  }

  private static ViewChange callOut(View view, List<BodyKey> bodies, String text, Params params) {
    if (text.length() > Limits.CALLOUT_CHARACTERS) {
      throw new Refusal(
          INVALID_ARGUMENT,
          "A callout is a marker of at most %d characters. Put the rest in the reply.",
          Limits.CALLOUT_CHARACTERS);
    }
    if (view.callouts().size() >= Limits.CALLOUTS
        && view.callouts().stream().noneMatch(old -> old.bodies().equals(bodies))) {
      throw new Refusal(
          TOO_LARGE,
          "A view holds at most %d callouts. Take some away with callout.clear.",
          Limits.CALLOUTS);
    }
    return new ViewChange.CalledOut(
        new Callout(
            bodies, text, Objects.requireNonNullElse(params.severity(), Callout.Severity.WARNING)));
  }

  /** Visitors come and go, so the one who has been idle longest makes room. Named views stay. */
  private static List<ViewEvent> roomFor(Stage stage) {
    Map<ViewName, Views.Revised> views = stage.views().views();
    if (views.size() < Limits.VIEWS || views.containsKey(stage.name())) {
      return List.of();
    }
    return views.entrySet().stream()
        .filter(view -> Visitor.of(view.getKey().value()).isPresent())
        .min(Comparator.comparingLong(view -> view.getValue().revision()))
        .map(idle -> List.<ViewEvent>of(new ViewEvent.ViewForgotten(idle.getKey())))
        .orElseThrow(
            () ->
                new Refusal(
                    TOO_LARGE,
                    "A scene has at most %,d views. Use one that exists.",
                    Limits.VIEWS));
  }
}
