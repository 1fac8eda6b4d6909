package io.scenelog.action;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static io.scenelog.contracts.error.ErrorCode.UNGROUNDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.scenelog.action.grounding.Lexicon;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.action.Action;
import io.scenelog.contracts.action.GetView;
import io.scenelog.contracts.action.Operation;
import io.scenelog.contracts.action.Params;
import io.scenelog.contracts.action.Step;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.view.Camera;
import io.scenelog.contracts.view.Viewpoint;
import io.scenelog.contracts.view.Views;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the service to a plain model of the catalog, over random actions among random edits. */
class CatalogRulesTest {
  private static final int STEPS = 600;
  private static final List<String> NAMES = List.of("bolt", "Bolt (2)", "nut", "plate v3", "rod");
  private static final List<String> PATHS = List.of("", "arm", "arm/wrist", "base");

  private final Studio studio = new Studio().animation("spin", 2, true);
  private final Deque<List<Set<BodyKey>>> beforeIsolates = new ArrayDeque<>();
  private final Set<BodyKey> selected = new HashSet<>();
  private final Set<BodyKey> painted = new HashSet<>();
  private Set<BodyKey> hidden = new HashSet<>();
  private Set<BodyKey> ghosted = new HashSet<>();
  private Random random = new Random(0);
  private int ids;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void theRulesHoldAfterEveryStep(long seed) {
    random = new Random(seed);
    IntStream.range(0, 8).forEach(_ -> addBody());
    var run = EnumSet.noneOf(Action.class);
    for (int i = 0; i < STEPS; i++) {
      if (random.nextInt(5) == 0) {
        edit();
        assertThat(studio.lexicon()).isEqualTo(Lexicon.of(studio.manifest()));
      } else {
        run.addAll(act());
      }
      GetView.Result live = studio.view();
      check(live);
      if (random.nextBoolean()) {
        studio.reload();
        assertThat(Json.text(studio.view())).isEqualTo(Json.text(live));
      }
    }
    assertThat(run).containsExactly(Action.values());
  }

  private List<Action> act() {
    List<Step> steps = Stream.generate(this::anyStep).limit(1 + random.nextInt(3)).toList();
    Views before = studio.views();
    Camera camera = studio.view().camera();
    try {
      studio.run(steps.toArray(Step[]::new)).operations().forEach(this::model);
    } catch (Refusal refusal) {
      assertThat(refusal.failure().code()).isIn(UNGROUNDED, CONFLICT);
      assertThat(studio.views()).isSameAs(before);
      return List.of();
    }
    if (steps.stream()
        .noneMatch(step -> step.action().label().matches("camera.*|scene.*|.*isolate"))) {
      assertThat(studio.view().camera()).isEqualTo(camera);
    }
    return steps.stream().map(Step::action).toList();
  }

  private void model(Operation operation) {
    Set<BodyKey> targets = keys(operation.targets());
    switch (operation.action()) {
      case HIDE -> {
        hidden.addAll(targets);
        ghosted.removeAll(targets);
      }
      case SHOW -> {
        hidden.removeAll(targets);
        ghosted.removeAll(targets);
      }
      case GHOST -> {
        hidden.removeAll(targets);
        ghosted.addAll(targets);
      }
      case ISOLATE -> {
        beforeIsolates.push(List.of(hidden, ghosted));
        hidden = new HashSet<>(all());
        hidden.removeAll(targets);
        ghosted = new HashSet<>();
      }
      case RESTORE ->
          Optional.ofNullable(beforeIsolates.poll())
              .ifPresent(
                  before -> {
                    hidden = before.getFirst();
                    ghosted = before.getLast();
                  });
      case SELECT, SELECT_MORE, CLEAR_SELECTION -> {
        selected.removeIf(_ -> operation.action() != Action.SELECT_MORE);
        selected.addAll(targets);
        hidden.removeAll(targets);
      }
      case SET_COLOR -> painted.addAll(targets);
      case RESET_COLOR -> painted.removeIf(body -> targets.isEmpty() || targets.contains(body));
      case RESET_SCENE ->
          Stream.of(hidden, ghosted, selected, painted, beforeIsolates).forEach(Collection::clear);
      default -> {}
    }
    selected.removeAll(hidden);
  }

  private void check(GetView.Result view) {
    assertThat(keys(view.hidden())).isEqualTo(existing(hidden));
    assertThat(keys(view.ghosted())).isEqualTo(existing(ghosted));
    assertThat(keys(view.selection())).isEqualTo(existing(selected));
    assertThat(keys(view.colors().keySet())).isEqualTo(existing(painted));
    assertThat(view.callouts()).noneMatch(card -> card.targets().isEmpty());
    assertThat(view.camera().fov()).isEqualTo(Camera.FOV);
    assertThat(view.camera().upward().length()).isCloseTo(1, within(1e-6));
  }

  private Step anyStep() {
    Action action = any(List.of(Action.values()));
    boolean aimed =
        action.targets() == Action.Takes.ALWAYS
            || (action.targets() == Action.Takes.MAYBE && random.nextBoolean());
    String target =
        any(
            List.of(
                anyId(),
                anyId(),
                anyId(),
                "them",
                "the bolts",
                "arm",
                "kit",
                "spare",
                "everything except " + anyId(),
                "the flywheel"));
    String value =
        switch (action) {
          case SET_COLOR -> "#b5a642";
          case SET_CALLOUT, PLAY -> "spin";
          default -> null;
        };
    return new Step(
        action, aimed ? List.of(target, anyId()) : null, null, value, anyParams(action));
  }

  private Params anyParams(Action action) {
    Params.Magnitude far = any(List.of(Params.Magnitude.values()));
    return switch (action) {
      case SET_CAMERA -> Studio.seenFrom(any(List.of(Viewpoint.values())));
      case PAN, ROTATE ->
          Studio.moving(
              any(List.copyOf(EnumSet.range(Params.Direction.LEFT, Params.Direction.DOWN))),
              far,
              null);
      case DOLLY ->
          Studio.moving(
              random.nextBoolean() ? Params.Direction.IN : Params.Direction.OUT, far, null);
      case EXPLODE -> Params.exploding(random.nextInt(3));
      default -> Params.NONE;
    };
  }

  private void edit() {
    BodyKey body = any(all());
    switch (random.nextInt(all().size() > 4 ? 6 : 5)) {
      case 0 -> addBody();
      case 1 -> studio.edit(new ManifestEvent.BodyRenamed(body, new BodyId("p" + ids++)));
      case 2 -> studio.edit(new ManifestEvent.BodyRestyled(body, any(NAMES), Appearance.DEFAULT));
      case 3 -> studio.group("kit", anyId(), anyId());
      case 4 -> studio.alias(anyId(), any(List.of("spare", "extra")));
      default -> studio.edit(new ManifestEvent.BodyRemoved(body));
    }
  }

  private void addBody() {
    studio.add("p" + ids++ + "=" + any(NAMES) + "@" + any(PATHS));
  }

  private List<BodyKey> all() {
    return studio.manifest().bodies().stream().map(Body::key).toList();
  }

  private Set<BodyKey> existing(Set<BodyKey> keys) {
    return all().stream().filter(keys::contains).collect(Collectors.toSet());
  }

  private Set<BodyKey> keys(Collection<BodyId> bodies) {
    return bodies.stream().map(id -> studio.key(id.value())).collect(Collectors.toSet());
  }

  private String anyId() {
    return any(List.copyOf(studio.manifest().bodies().all())).id().value();
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
