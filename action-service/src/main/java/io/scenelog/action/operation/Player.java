package io.scenelog.action.operation;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static io.scenelog.contracts.error.ErrorCode.UNGROUNDED;

import io.scenelog.action.grounding.Spelling;
import io.scenelog.contracts.action.GetView;
import io.scenelog.contracts.error.NearestNames;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.schema.Excerpt;
import io.scenelog.contracts.view.Playback;
import io.scenelog.contracts.view.Playback.State;
import io.scenelog.contracts.view.View;
import io.scenelog.contracts.view.ViewChange;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The animation's actions.
 *
 * @param now the call's time, in epoch milliseconds
 */
public record Player(Manifest scene, View view, long now) {
  private static final String NOUN = "animation";

  /** The animation that was given that name, however it is spelt. */
  public static Optional<Animation> find(Manifest scene, String name) {
    return scene
        .item(Animation.class, name)
        .or(
            () -> {
              String key = Spelling.key(name);
              return only(scene, key::equals)
                  .or(
                      () ->
                          only(
                              scene,
                              own ->
                                  key.equals(own + NOUN)
                                      || key.equals(NOUN + own)
                                      || own.equals(key + NOUN)));
            });
  }

  /** With no name, a scene's only animation. */
  List<ViewChange> play(@Nullable String name) {
    Optional<Animation> animation = name == null ? only(scene, _ -> true) : find(scene, name);
    return to(animation.orElseThrow(() -> unknown(name)), State.PLAYING, 0);
  }

  List<ViewChange> pause(@Nullable String name) {
    Animation animation = current(name);
    return playback().state() == State.STOPPED
        ? List.of()
        : to(animation, State.PAUSED, playback().positionAt(now, animation));
  }

  /** One that has stopped or ended starts again. */
  List<ViewChange> resume(@Nullable String name) {
    Animation animation = current(name);
    return to(
        animation, State.PLAYING, ended(animation) ? 0 : playback().positionAt(now, animation));
  }

  List<ViewChange> stop(@Nullable String name) {
    return name == null && view.animation(scene).isEmpty()
        ? List.of()
        : to(current(name), State.STOPPED, 0);
  }

  /** As users are told it: one that has run to its end is not playing. */
  Optional<GetView.Playing> state() {
    return view.animation(scene)
        .map(
            animation ->
                new GetView.Playing(
                    animation.name(),
                    playback().state() == State.PLAYING && ended(animation)
                        ? State.STOPPED
                        : playback().state()));
  }

  public boolean isPlaying() {
    return state().filter(playing -> playing.state() == State.PLAYING).isPresent();
  }

  private boolean ended(Animation animation) {
    return !animation.loop() && playback().positionAt(now, animation) >= animation.duration();
  }

  private Playback playback() {
    return Objects.requireNonNull(view.playback());
  }

  private Animation current(@Nullable String name) {
    Animation current =
        view.animation(scene)
            .orElseThrow(
                () ->
                    new Refusal(
                        CONFLICT,
                        "No animation has been started in this view. Use animation.play."));
    if (name != null && !find(scene, name).orElseThrow(() -> unknown(name)).equals(current)) {
      throw new Refusal(
          CONFLICT,
          "This view is in the animation '%s', not '%s'. Leave the value out, or use animation.play.",
          current.name(),
          Excerpt.of(name));
    }
    return current;
  }

  private List<ViewChange> to(Animation animation, State state, double position) {
    return List.of(new ViewChange.Played(new Playback(animation.name(), state, position, now)));
  }

  private Refusal unknown(@Nullable String name) {
    List<String> names = scene.itemsOf(Animation.class).map(Animation::name).toList();
    List<String> nearest = NearestNames.to(Objects.requireNonNullElse(name, ""), names.stream());
    String cause =
        name == null
            ? "Give the animation's name as the value."
            : "No animation is called '" + Excerpt.of(name) + "'.";
    String advice =
        names.isEmpty()
            ? "The scene has none; define_animation makes one."
            : "Candidates: " + String.join(", ", nearest) + ".";
    return new Refusal(UNGROUNDED, "Nothing ran. %s %s", cause, advice)
        .with("unresolved", List.of(Objects.requireNonNullElse(name, NOUN)))
        .with("candidates", nearest);
  }

  private static Optional<Animation> only(Manifest scene, Predicate<String> key) {
    List<Animation> found =
        scene
            .itemsOf(Animation.class)
            .filter(animation -> key.test(Spelling.key(animation.name())))
            .limit(2)
            .toList();
    return found.size() == 1 ? Optional.of(found.getFirst()) : Optional.empty();
  }
}
