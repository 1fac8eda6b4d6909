package io.scenelog.action.ask;

import io.scenelog.action.ask.Referent.Kind;
import io.scenelog.action.grounding.Grounding;
import io.scenelog.action.operation.Operations;
import io.scenelog.action.operation.Player;
import io.scenelog.action.operation.Stage;
import io.scenelog.contracts.action.Action;
import io.scenelog.contracts.action.Params;
import io.scenelog.contracts.action.RunActions;
import io.scenelog.contracts.action.Step;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.view.Camera;
import io.scenelog.contracts.view.Playback;
import io.scenelog.contracts.view.View;
import io.scenelog.contracts.view.ViewEvent;
import io.scenelog.contracts.view.Views;
import io.scenelog.contracts.view.Visibility;
import io.scenelog.journal.decide.Decision;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns a request's commands into the catalog's actions, each with its bodies. Nothing runs until
 * all are settled.
 */
final class Plan {
  /** What "more" multiplies an explosion by, and the factors that it stays between. */
  private static final double FURTHER = 1.5;

  private static final double LEAST_EXPLOSION = 1;
  private static final double MOST_EXPLOSION = 100;

  private final Stage stage;
  private final Mentions mentions;
  private final List<Step> steps = new ArrayList<>();
  private final List<List<Body>> targets = new ArrayList<>();

  private Plan(Stage stage, Grounding grounding) {
    this.stage = stage;
    mentions = new Mentions(grounding, this::selection);
  }

  static Decision.Done<RunActions.Result> run(
      Stage stage, Grounding grounding, List<Command> commands) {
    var plan = new Plan(stage, grounding);
    commands.forEach(plan::add);
    return Operations.run(stage, plan.steps, plan.targets);
  }

  private void add(Command command) {
    if (command.nuance() == Command.Nuance.MENTION) {
      var _ = bodies(command);
      return;
    }
    switch (command.action()) {
      case HIDE -> hide(command);
      case SHOW -> show(command);
      case FOCUS -> focus(command);
      case SELECT -> select(command);
      case SELECT_MORE -> {
        addAsSaid(command);
        mentions.add(selection(), true);
      }
      case SET_CAMERA, ORBIT -> look(command);
      case PLAY -> play(command);
      case STOP, PAUSE -> halt(command);
      case EXPLODE -> explode(command);
      case RESET_SCENE -> reset(command);
      case RESET_COLOR, CLEAR_CALLOUTS -> addAsSaid(isAll(command) ? unaimed(command) : command);
      default -> addAsSaid(command);
    }
  }

  /** There is no "hide everything except": what is to be kept is isolated. */
  private void hide(Command command) {
    boolean rest = command.isAimedAt(Kind.REST);
    if (!rest && !(command.isAimedAt(Kind.EVERYTHING) && !command.except().isEmpty())) {
      addAsSaid(command);
      return;
    }
    var kept = new LinkedHashSet<Body>(mentions.resolve(command.except(), List.of()));
    if (rest) {
      Visibility now = view().visibility();
      mentions.resolve(List.of(Referent.of(Kind.EVERYTHING)), command.targets()).stream()
          .filter(body -> !now.hides(body.key()))
          .forEach(kept::add);
    }
    if (kept.isEmpty()) {
      addAsSaid(command);
      return;
    }
    List<Body> bodies = List.copyOf(kept);
    if (!steps.isEmpty()
        && Set.of(Action.SHOW, Action.ISOLATE).contains(steps.getLast().action())
        && targets.getLast().equals(bodies)) {
      steps.removeLast();
      targets.removeLast();
    }
    mentions.add(bodies, true);
    add(Action.ISOLATE, bodies, null, Params.NONE);
  }

  /** After "show everything but the lid", the lid is not to be seen. */
  private void show(Command command) {
    if (command.isAimedAt(Kind.REST) && command.except().isEmpty() && mentions.isEmpty()) {
      if (view().beforeIsolates().isEmpty()) {
        addAsSaid(command.aimedAt(List.of(Referent.of(Kind.EVERYTHING)), List.of()));
      } else {
        add(Action.RESTORE, List.of(), null, Params.NONE);
      }
      return;
    }
    List<Body> left = mentions.resolve(command.except(), List.of());
    add(Action.SHOW, bodies(command), null, Params.NONE);
    if (!left.isEmpty() && !areHidden(left)) {
      add(Action.HIDE, left, null, Params.NONE);
    }
  }

  private void focus(Command command) {
    boolean reveal = command.nuance() == Command.Nuance.REVEAL;
    if (reveal && (!command.except().isEmpty() || command.isAimedAt(Kind.REST))) {
      show(
          new Command(
              Action.SHOW,
              Command.Nuance.NONE,
              command.targets(),
              command.except(),
              null,
              Params.NONE));
      return;
    }
    boolean selected =
        command.except().isEmpty()
            && (command.isAimedAt(Kind.SELECTION)
                || (command.isAimedAt(Kind.THEM) && mentions.isEmpty()));
    List<Body> bodies = bodies(command);
    if (reveal && bodies.stream().map(Body::key).anyMatch(view().visibility()::hides)) {
      add(Action.SHOW, bodies, null, Params.NONE);
    }
    if (isAll(command) || selected) {
      add(selected ? Action.FOCUS_SELECTION : Action.FIT_ALL, List.of(), null, command.params());
    } else {
      add(Action.FOCUS, bodies, null, command.params());
    }
  }

  private void select(Command command) {
    if (command.nuance() != Command.Nuance.DROP) {
      addAsSaid(command);
      return;
    }
    Set<Body> dropped = Set.copyOf(bodies(command));
    List<Body> left = selection().stream().filter(body -> !dropped.contains(body)).toList();
    add(left.isEmpty() ? Action.CLEAR_SELECTION : Action.SELECT, left, null, Params.NONE);
  }

  /** In "show it from below", "it" is the scene unless a part that can be seen was just named. */
  private void look(Command command) {
    if (command.nuance() == Command.Nuance.STILL) {
      holdCamera();
      return;
    }
    boolean scene =
        command.isAimedAt(Kind.IT)
            && (mentions.isEmpty() || areHidden(mentions.resolve(command.targets(), List.of())));
    addAsSaid(scene || isAll(command) ? unaimed(command) : command);
  }

  /** With no name, it is the animation that the view is in, which goes on if it was paused. */
  private void play(Command command) {
    Playback current = command.value() == null ? view().playback() : null;
    if (current == null) {
      addAsSaid(command);
    } else {
      boolean goesOn =
          current.state() == Playback.State.PAUSED && command.nuance() != Command.Nuance.ANEW;
      add(goesOn ? Action.RESUME : Action.PLAY, List.of(), current.name(), Params.NONE);
    }
  }

  /** "Stop" is about whatever is moving. */
  private void halt(Command command) {
    View view = view();
    boolean playing = new Player(stage.manifest(), view, stage.call().time()).isPlaying();
    if (command.value() == null && view.orbiting() && !playing) {
      holdCamera();
    } else {
      addAsSaid(command);
    }
  }

  private void holdCamera() {
    Camera now = stage.camera(view());
    add(
        Action.SET_CAMERA,
        List.of(),
        null,
        new Params(
            null, null, now.position(), now.target(), now.up(), null, null, null, null, null));
  }

  private void explode(Command command) {
    Params params =
        switch (command.nuance()) {
          case MORE ->
              Params.exploding(
                  Math.clamp(view().explode() * FURTHER, LEAST_EXPLOSION, MOST_EXPLOSION));
          case LESS -> Params.exploding(view().explode() / FURTHER);
          default -> command.params();
        };
    add(Action.EXPLODE, List.of(), null, params);
  }

  /** Once a part has been named, "reset it" is not about the scene, and a part has no reset. */
  private void reset(Command command) {
    Refusal.check(
        !command.isAimedAt(Kind.IT) || mentions.isEmpty(),
        "Nothing ran. Say what to reset: a part's colour, the camera or the scene.");
    addAsSaid(unaimed(command));
  }

  private void addAsSaid(Command command) {
    add(command.action(), bodies(command), command.value(), command.params());
  }

  private void add(Action action, List<Body> bodies, @Nullable String value, Params params) {
    steps.add(
        new Step(
            action, bodies.stream().map(body -> body.id().value()).toList(), null, value, params));
    targets.add(bodies);
  }

  private List<Body> bodies(Command command) {
    List<Body> bodies = mentions.resolve(command.targets(), command.except());
    mentions.add(bodies, !isAll(command));
    return bodies;
  }

  private static boolean isAll(Command command) {
    return command.isAimedAt(Kind.EVERYTHING) && command.except().isEmpty();
  }

  private static Command unaimed(Command command) {
    return command.aimedAt(List.of(), List.of());
  }

  private boolean areHidden(List<Body> bodies) {
    return bodies.stream().map(Body::key).allMatch(view().visibility()::hides);
  }

  private List<Body> selection() {
    return stage.manifest().bodies().existing(view().selection()).toList();
  }

  /** The view as the steps so far would leave it. */
  private View view() {
    Views views = stage.views();
    if (!steps.isEmpty()) {
      for (Event event : Operations.run(stage, steps, targets).events()) {
        views = views.apply((ViewEvent) event);
      }
    }
    return views.view(stage.name());
  }
}
