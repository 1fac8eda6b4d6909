package io.scenelog.action.operation;

import static io.scenelog.contracts.error.ErrorCode.INVALID_ARGUMENT;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.action.Params;
import io.scenelog.contracts.action.Params.Direction;
import io.scenelog.contracts.action.Params.Magnitude;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.view.Camera;
import io.scenelog.contracts.view.View;
import io.scenelog.contracts.view.ViewChange;
import io.scenelog.contracts.view.Viewpoint;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The camera's actions. They move it, and never touch its lens. */
record CameraWork(Stage stage, View view, Params params) {
  /** Millimetres between the camera and its target, and at most from the origin. */
  private static final double NEAREST = 1e-3;

  private static final double FARTHEST = 1e10;

  /** The sine of the angle within which two directions count as one. */
  private static final double PARALLEL = 1e-6;

  /** Distances, relative to that of a normal framing. */
  private static final double TIGHT = 0.8;

  private static final double WIDE = 1.6;

  /** A canonical step: degrees, a share of the picture's height, and a ratio of distances. */
  private record Stride(double turn, double shift, double approach) {}

  /** Frames some bodies, or the whole assembly if there are none. */
  ViewChange focus(List<Body> bodies) {
    return still(framing(bodies));
  }

  /** Keeps turning, unless it is told how far. */
  ViewChange orbit(List<Body> bodies) {
    Camera from = bodies.isEmpty() ? current() : framing(bodies);
    boolean bounded =
        params.degrees() != null || params.magnitude() != null || params.direction() != null;
    return bounded ? still(turned(from)) : new ViewChange.CameraMoved(from, true);
  }

  /** Goes to a tight framing, and from there closer each time. */
  ViewChange zoomIn(List<Body> bodies) {
    Camera now = current();
    double closer = now.distance() / stride().approach();
    if (bodies.isEmpty()) {
      return still(at(now, now.target(), closer));
    }
    Camera framed = framing(bodies);
    double tight = framed.distance() * TIGHT;
    boolean onThem = now.target().distance(framed.target()) <= framed.distance() * PARALLEL;
    return still(at(now, framed.target(), onThem ? Math.min(tight, closer) : tight));
  }

  /** A viewpoint alone keeps what is looked at and how near, and changes only the side. */
  ViewChange set(List<Body> bodies) {
    Viewpoint side = params.viewpoint();
    if (params.position() != null || params.target() != null || params.up() != null) {
      Refusal.check(
          side == null && params.framing() == null && bodies.isEmpty(),
          "camera.set takes a position and a target, or a viewpoint with any targets, but not both.");
      return still(placed());
    }
    if (side == null || !bodies.isEmpty() || params.framing() != null) {
      Refusal.check(
          side != null, "camera.set needs params.viewpoint, or params.position and params.target.");
      return focus(bodies);
    }
    Camera now = current();
    return still(at(Camera.from(side), now.target(), now.distance()));
  }

  ViewChange pan() {
    Camera now = current();
    Vec3 way =
        switch (direction(
            "pan", null, Direction.LEFT, Direction.RIGHT, Direction.UP, Direction.DOWN)) {
          case LEFT -> now.right().times(-1);
          case RIGHT -> now.right();
          case UP -> now.upward();
          default -> now.upward().times(-1);
        };
    double height = 2 * now.distance() * Math.tan(Math.toRadians(now.fov() / 2));
    Vec3 shift = way.times(height * stride().shift());
    return still(
        new Camera(now.position().plus(shift), now.target().plus(shift), now.up(), now.fov()));
  }

  ViewChange rotate() {
    return still(turned(current()));
  }

  ViewChange dolly() {
    Camera now = current();
    Direction way =
        direction(
            "dolly",
            null,
            Direction.IN,
            Direction.OUT,
            Direction.FORWARD,
            Direction.BACK,
            Direction.BACKWARD);
    double ratio =
        way == Direction.IN || way == Direction.FORWARD
            ? 1 / stride().approach()
            : stride().approach();
    return still(at(now, now.target(), now.distance() * ratio));
  }

  private Camera current() {
    return stage.camera(view);
  }

  private Camera framing(List<Body> bodies) {
    Viewpoint side = params.viewpoint();
    Camera from =
        side != null
            ? Camera.from(side)
            : Objects.requireNonNullElse(view.camera(), Camera.from(Viewpoint.THREE_QUARTER));
    Camera framed = from.framing(around(bodies));
    double room =
        switch (Objects.requireNonNullElse(params.framing(), Params.Framing.NORMAL)) {
          case TIGHT -> TIGHT;
          case NORMAL -> 1;
          case WIDE -> WIDE;
        };
    return room == 1 ? framed : at(framed, framed.target(), framed.distance() * room);
  }

  /** Unexploded parts lie where they are, so framing them needs no pass over the scene. */
  private Bounds around(List<Body> bodies) {
    if (bodies.isEmpty()) {
      return stage.layout().whole(stage.manifest().bodies(), view.explode());
    }
    return view.explode() == 0
        ? bodies.stream().map(body -> body.geometry().bounds()).reduce(Bounds::union).orElseThrow()
        : stage.layout().around(bodies, view.explode());
  }

  private Camera placed() {
    Vec3 position = params.position() != null ? params.position() : current().position();
    Vec3 target = params.target() != null ? params.target() : current().target();
    Refusal.check(
        position.length() <= FARTHEST && target.length() <= FARTHEST,
        "The camera must stay within %.0e mm of the origin.",
        FARTHEST);
    Refusal.check(
        position.distance(target) >= NEAREST, "The camera's position and its target must differ.");
    Vec3 side = position.minus(target).unit();
    Vec3 usual =
        side.cross(Vec3.Z).length() > PARALLEL ? Vec3.Z : Vec3.Y.times(Math.signum(side.z()));
    Vec3 up = Objects.requireNonNullElse(params.up(), usual).unit();
    Refusal.check(
        side.cross(up).length() > PARALLEL,
        "params.up must not be zero or lie along the line of sight.");
    return new Camera(position, target, up, Camera.FOV);
  }

  private Camera turned(Camera from) {
    Refusal.check(
        params.degrees() == null || params.magnitude() == null,
        "Give params.degrees or params.magnitude, not both.");
    Vec3 axis =
        switch (direction(
            "turn",
            Direction.RIGHT,
            Direction.LEFT,
            Direction.RIGHT,
            Direction.UP,
            Direction.DOWN)) {
          case LEFT -> Vec3.Z.times(-1);
          case RIGHT -> Vec3.Z;
          case UP -> from.right().times(-1);
          default -> from.right();
        };
    Placement turn =
        Placement.rotation(
            axis, Objects.requireNonNullElse(params.degrees(), stride().turn()), from.target());
    Vec3 upward = turn.direction(from.upward());
    boolean level = Math.abs(turn.direction(from.right()).z()) < PARALLEL && upward.z() > PARALLEL;
    return new Camera(
        turn.point(from.position()), from.target(), level ? Vec3.Z : upward, from.fov());
  }

  private Direction direction(String motion, @Nullable Direction usual, Direction... allowed) {
    Direction way = params.direction() != null ? params.direction() : usual;
    if (way == null || !List.of(allowed).contains(way)) {
      throw new Refusal(
          INVALID_ARGUMENT,
          "To %s, params.direction must be one of %s.",
          motion,
          Json.text(allowed));
    }
    return way;
  }

  private Stride stride() {
    return switch (Objects.requireNonNullElse(params.magnitude(), Magnitude.MEDIUM)) {
      case SMALL -> new Stride(15, 0.1, 1.2);
      case MEDIUM -> new Stride(45, 0.25, 1.5);
      case LARGE -> new Stride(90, 0.5, 2.5);
    };
  }

  private static Camera at(Camera from, Vec3 target, double distance) {
    return from.lookingAt(target, Math.clamp(distance, NEAREST, FARTHEST));
  }

  private static ViewChange still(Camera camera) {
    return new ViewChange.CameraMoved(camera, false);
  }
}
