package io.scenelog.contracts.view;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.view.ViewChange.CalledOut;
import io.scenelog.contracts.view.ViewChange.CalloutsCleared;
import io.scenelog.contracts.view.ViewChange.CameraMoved;
import io.scenelog.contracts.view.ViewChange.Exploded;
import io.scenelog.contracts.view.ViewChange.Ghosted;
import io.scenelog.contracts.view.ViewChange.Hidden;
import io.scenelog.contracts.view.ViewChange.Isolated;
import io.scenelog.contracts.view.ViewChange.Painted;
import io.scenelog.contracts.view.ViewChange.Played;
import io.scenelog.contracts.view.ViewChange.Reset;
import io.scenelog.contracts.view.ViewChange.Restored;
import io.scenelog.contracts.view.ViewChange.Selected;
import io.scenelog.contracts.view.ViewChange.Shown;
import io.scenelog.contracts.view.ViewChange.Unpainted;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/**
 * How a scene is being looked at. No selected body is hidden. It holds keys, and only of bodies
 * that an action named; whoever shows it passes over those that the manifest no longer has.
 *
 * @param beforeIsolates what each restore goes back to, the next one last
 * @param camera null until an action moves it; see {@link Layout#camera}
 * @param orbiting whether viewers keep turning the camera about the vertical through its target
 * @param explode the factor for {@link Layout#offset}, which applies after any animation
 */
public record View(
    Visibility visibility,
    List<Visibility> beforeIsolates,
    PSortedSet<BodyKey> selection,
    PSortedMap<BodyKey, Rgba> colors,
    List<Callout> callouts,
    @Nullable Camera camera,
    boolean orbiting,
    @Nullable Playback playback,
    double explode) {
  public static final View INITIAL =
      new View(
          Visibility.ALL,
          List.of(),
          TreePSet.empty(),
          TreePMap.empty(),
          List.of(),
          null,
          false,
          null,
          0);

  /**
   * The view after a change.
   *
   * @param initial what a reset goes back to
   */
  public View apply(ViewChange change, View initial) {
    return switch (change) {
      case Hidden(var bodies) ->
          seeing(
              visibility.hiding(bodies, true).solid(bodies),
              beforeIsolates,
              selection.minusAll(bodies));
      case Shown(var bodies) ->
          seeing(visibility.hiding(bodies, false).solid(bodies), beforeIsolates, selection);
      case Ghosted(var bodies) ->
          seeing(visibility.hiding(bodies, false).ghosting(bodies), beforeIsolates, selection);
      case Isolated(var bodies, var newest) ->
          switchingTo(
              new Visibility(newest, TreePSet.from(bodies), TreePSet.empty()), remembering());
      case Restored() ->
          beforeIsolates.isEmpty()
              ? this
              : switchingTo(
                  beforeIsolates.getLast(),
                  List.copyOf(beforeIsolates.subList(0, beforeIsolates.size() - 1)));
      case Selected(var bodies, var added) ->
          seeing(
              visibility.hiding(bodies, false),
              beforeIsolates,
              added ? selection.plusAll(bodies) : TreePSet.from(bodies));
      case Painted(var bodies, var color) ->
          marked(
              colors.plusAll(bodies.stream().collect(Collectors.toMap(body -> body, _ -> color))),
              callouts);
      case Unpainted(var bodies) ->
          marked(bodies.isEmpty() ? TreePMap.empty() : colors.minusAll(bodies), callouts);
      case CalledOut(var callout) -> marked(colors, calloutsWith(callout));
      case CalloutsCleared(var bodies) ->
          marked(colors, bodies.isEmpty() ? List.of() : calloutsOff(Set.copyOf(bodies)));
      case CameraMoved(var moved, var turning) -> posed(moved, turning, playback, explode);
      case Played(var playing) -> posed(camera, orbiting, playing, explode);
      case Exploded(var factor) -> posed(camera, orbiting, playback, factor);
      case Reset() -> initial;
    };
  }

  /** The animation that it is in, unless the manifest has lost it. */
  public Optional<Animation> animation(Manifest scene) {
    return Optional.ofNullable(playback)
        .flatMap(playing -> scene.item(Animation.class, playing.name()));
  }

  /** Past the limit the first is kept, so that enough restores always lead back to the start. */
  private List<Visibility> remembering() {
    var remembered = new ArrayList<>(beforeIsolates);
    remembered.add(visibility);
    if (remembered.size() > Limits.NESTED_ISOLATES) {
      remembered.remove(1);
    }
    return List.copyOf(remembered);
  }

  private List<Callout> calloutsWith(Callout added) {
    return Stream.concat(
            callouts.stream().filter(old -> !old.bodies().equals(added.bodies())), Stream.of(added))
        .toList();
  }

  private List<Callout> calloutsOff(Set<BodyKey> bodies) {
    return callouts.stream()
        .map(
            old ->
                new Callout(
                    old.bodies().stream().filter(body -> !bodies.contains(body)).toList(),
                    old.text(),
                    old.severity()))
        .filter(left -> !left.bodies().isEmpty())
        .toList();
  }

  private View switchingTo(Visibility other, List<Visibility> before) {
    return seeing(
        other, before, selection.minusAll(selection.stream().filter(other::hides).toList()));
  }

  private View seeing(Visibility seen, List<Visibility> before, PSortedSet<BodyKey> selected) {
    return new View(seen, before, selected, colors, callouts, camera, orbiting, playback, explode);
  }

  private View marked(PSortedMap<BodyKey, Rgba> painted, List<Callout> cards) {
    return new View(
        visibility, beforeIsolates, selection, painted, cards, camera, orbiting, playback, explode);
  }

  private View posed(
      @Nullable Camera pose, boolean turning, @Nullable Playback playing, double factor) {
    return new View(
        visibility, beforeIsolates, selection, colors, callouts, pose, turning, playing, factor);
  }
}
