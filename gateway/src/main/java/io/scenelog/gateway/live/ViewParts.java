package io.scenelog.gateway.live;

import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.view.Callout;
import io.scenelog.contracts.view.Camera;
import io.scenelog.contracts.view.Playback;
import io.scenelog.contracts.view.View;
import io.scenelog.contracts.view.Visibility;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parts of a view that a page has yet to hear of. */
record ViewParts(
    @Nullable Visibility visibility,
    @Nullable Set<BodyKey> selection,
    @Nullable Map<BodyKey, Rgba> colors,
    @Nullable List<Callout> callouts,
    @Nullable Aim aim,
    @Nullable Playing animation,
    @Nullable Double explode) {

  private static final ViewParts NONE = new ViewParts(null, null, null, null, null, null, null);

  record Aim(@Nullable Camera camera, boolean orbiting) {
    static Aim of(View view) {
      return new Aim(view.camera(), view.orbiting());
    }
  }

  record Playing(@Nullable Playback playback) {}

  static ViewParts all(View view) {
    return new ViewParts(
        view.visibility(),
        view.selection(),
        view.colors(),
        view.callouts(),
        Aim.of(view),
        new Playing(view.playback()),
        view.explode());
  }

  /**
   * What differs, if anything does.
   *
   * @param aimed whether an action aimed the camera. That counts even if it is where it was, since
   *     the page's user may have dragged it away.
   */
  static @Nullable ViewParts between(View old, View view, boolean aimed) {
    var parts =
        new ViewParts(
            Briefing.ifChanged(old.visibility(), view.visibility()),
            Briefing.ifChanged(old.selection(), view.selection()),
            Briefing.ifChanged(old.colors(), view.colors()),
            Briefing.ifChanged(old.callouts(), view.callouts()),
            aimed ? Aim.of(view) : Briefing.ifChanged(Aim.of(old), Aim.of(view)),
            Briefing.ifChanged(new Playing(old.playback()), new Playing(view.playback())),
            Briefing.ifChanged(old.explode(), view.explode()));
    return parts.equals(NONE) ? null : parts;
  }
}
