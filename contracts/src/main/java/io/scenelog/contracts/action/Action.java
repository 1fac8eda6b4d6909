package io.scenelog.contracts.action;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;

/** The whole catalog. Each action says what it takes, and anything else is refused. */
public enum Action {
  HIDE("visibility.hide", Takes.ALWAYS, Takes.NEVER),
  SHOW("visibility.show", Takes.ALWAYS, Takes.NEVER),
  GHOST("visibility.ghost", Takes.ALWAYS, Takes.NEVER),
  ISOLATE("visibility.isolate", Takes.ALWAYS, Takes.NEVER, "viewpoint", "framing"),
  RESTORE("visibility.restore", Takes.NEVER, Takes.NEVER),
  SELECT("selection.set", Takes.ALWAYS, Takes.NEVER),
  SELECT_MORE("selection.add", Takes.ALWAYS, Takes.NEVER),
  CLEAR_SELECTION("selection.clear", Takes.NEVER, Takes.NEVER),
  FOCUS("camera.focus", Takes.ALWAYS, Takes.NEVER, "viewpoint", "framing"),
  FOCUS_SELECTION("camera.focus_selection", Takes.NEVER, Takes.NEVER, "viewpoint", "framing"),
  FIT_ALL("camera.fit_all", Takes.NEVER, Takes.NEVER, "viewpoint", "framing"),
  ORBIT("camera.orbit", Takes.MAYBE, Takes.NEVER, "direction", "magnitude", "degrees"),
  ZOOM_IN("camera.zoom_in", Takes.MAYBE, Takes.NEVER, "magnitude"),
  SET_CAMERA(
      "camera.set", Takes.MAYBE, Takes.NEVER, "viewpoint", "framing", "position", "target", "up"),
  PAN("camera.pan", Takes.NEVER, Takes.NEVER, "direction", "magnitude"),
  ROTATE("camera.rotate", Takes.NEVER, Takes.NEVER, "direction", "magnitude", "degrees"),
  DOLLY("camera.dolly", Takes.NEVER, Takes.NEVER, "direction", "magnitude"),
  RESET_CAMERA("camera.reset", Takes.NEVER, Takes.NEVER),
  PLAY("animation.play", Takes.NEVER, Takes.MAYBE),
  PAUSE("animation.pause", Takes.NEVER, Takes.MAYBE),
  RESUME("animation.resume", Takes.NEVER, Takes.MAYBE),
  STOP("animation.stop", Takes.NEVER, Takes.MAYBE),
  SET_COLOR("color.set", Takes.ALWAYS, Takes.ALWAYS),
  RESET_COLOR("color.reset", Takes.MAYBE, Takes.NEVER),
  SET_CALLOUT("callout.set", Takes.ALWAYS, Takes.ALWAYS, "severity"),
  CLEAR_CALLOUTS("callout.clear", Takes.MAYBE, Takes.NEVER),
  RESET_SCENE("scene.reset", Takes.NEVER, Takes.NEVER),
  EXPLODE("scene.explode", Takes.NEVER, Takes.NEVER, "factor");

  /** Whether an action has targets, or a value. */
  public enum Takes {
    NEVER,
    MAYBE,
    ALWAYS
  }

  private final String label;
  private final Takes targets;
  private final Takes value;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> params;

  Action(String label, Takes targets, Takes value, String... params) {
    this.label = label;
    this.targets = targets;
    this.value = value;
    this.params = List.of(params);
  }

  @JsonValue
  public String label() {
    return label;
  }

  public Takes targets() {
    return targets;
  }

  public Takes value() {
    return value;
  }

  public List<String> params() {
    return params;
  }
}
