package io.scenelog.contracts.view;

import static io.scenelog.contracts.error.ErrorCode.INVALID_ARGUMENT;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.schema.Excerpt;
import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A named side to look from. */
@SuppressWarnings("ImmutableEnumChecker") // Vec3 and List.of are immutable.
public enum Viewpoint {
  TOP(Vec3.Z, Vec3.Y, "above", "overhead", "plan"),
  BOTTOM(new Vec3(0, 0, -1), new Vec3(0, -1, 0), "underside", "below", "underneath", "beneath"),
  FRONT(new Vec3(0, -1, 0), Vec3.Z),
  BACK(Vec3.Y, Vec3.Z, "rear", "behind"),
  LEFT(new Vec3(-1, 0, 0), Vec3.Z),
  RIGHT(Vec3.X, Vec3.Z),
  THREE_QUARTER(new Vec3(1, -1, 0.8).unit(), Vec3.Z, "three_quarters", "3/4", "iso", "isometric");

  private final Vec3 side;
  private final Vec3 up;
  private final List<String> otherNames;

  Viewpoint(Vec3 side, Vec3 up, String... otherNames) {
    this.side = side;
    this.up = up;
    this.otherNames = List.of(otherNames);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Viewpoint of(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new Refusal(
                    INVALID_ARGUMENT,
                    "There is no viewpoint '%s'. Use top, bottom, front, back, left, right or three_quarter.",
                    Excerpt.of(name)));
  }

  public static Optional<Viewpoint> find(String name) {
    String plain = name.strip().toLowerCase(Locale.ROOT).replaceAll("[ -]+", "_");
    return Arrays.stream(values())
        .filter(point -> point.name().equalsIgnoreCase(plain) || point.otherNames.contains(plain))
        .findFirst();
  }

  /** The unit direction from what is looked at to the camera. */
  public Vec3 side() {
    return side;
  }

  public Vec3 up() {
    return up;
  }
}
