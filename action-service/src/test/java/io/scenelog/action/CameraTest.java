package io.scenelog.action;

import static io.scenelog.action.Studio.with;
import static io.scenelog.contracts.error.ErrorCode.INVALID_ARGUMENT;
import static io.scenelog.contracts.error.ErrorCode.UNGROUNDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.scenelog.contracts.action.Action;
import io.scenelog.contracts.action.Params;
import io.scenelog.contracts.action.Params.Direction;
import io.scenelog.contracts.action.Params.Magnitude;
import io.scenelog.contracts.action.Step;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.view.Camera;
import io.scenelog.contracts.view.Viewpoint;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CameraTest {
  private final Studio studio = new Studio().add("a=a@left", "b=b@left", "c=c@right", "d=d@right");

  @Test
  void focusFramesAllOfItsTargets() {
    studio.run(Action.FOCUS, "a", "b");
    assertNear(camera().target(), new Vec3(15, 5, 5));
    assertThat(camera().distance() * Math.sin(Math.toRadians(camera().fov() / 2)))
        .isGreaterThan(new Vec3(15, 5, 5).length());
  }

  @Test
  void focusSelectionFramesWhatIsSelectedByThen() {
    assertThat(studio.refusal(Step.of(Action.FOCUS_SELECTION)).code()).isEqualTo(UNGROUNDED);
    studio.run(Step.of(Action.SELECT, "d"), Step.of(Action.FOCUS_SELECTION));
    assertNear(camera().target(), new Vec3(65, 5, 5));
  }

  @Test
  void eachZoomGoesCloser() {
    for (int i = 0; i < 3; i++) {
      double before = camera().distance();
      studio.run(Action.ZOOM_IN, "b");
      assertThat(camera().distance()).isLessThan(before);
      assertNear(camera().target(), new Vec3(25, 5, 5));
    }
  }

  @ParameterizedTest
  @EnumSource(Viewpoint.class)
  void aViewpointKeepsWhatIsLookedAt(Viewpoint side) {
    studio.run(Step.of(Action.FOCUS, "c"), with(Action.SET_CAMERA, Studio.seenFrom(side)));
    assertNear(camera().side(), side.side());
    assertNear(camera().target(), new Vec3(45, 5, 5));
  }

  @Test
  void relativeMovesGoTheWayThatTheySayAndCanBeTakenBack() {
    studio.run(with(Action.SET_CAMERA, Studio.seenFrom(Viewpoint.FRONT)));
    Camera start = camera();
    assertThat(moved(Action.PAN, Direction.RIGHT).target().x()).isGreaterThan(start.target().x());
    assertNear(moved(Action.PAN, Direction.LEFT).position(), start.position());
    assertNear(moved(Action.ROTATE, Direction.UP).side(), Vec3.Z);
    assertNear(moved(Action.ROTATE, Direction.DOWN).up(), Vec3.Z);
    assertNear(moved(Action.ROTATE, Direction.RIGHT).side(), Vec3.X);
    assertNear(moved(Action.ROTATE, Direction.LEFT).position(), start.position());
    assertThat(moved(Action.DOLLY, Direction.OUT).distance()).isGreaterThan(start.distance());
    assertNear(moved(Action.DOLLY, Direction.IN).position(), start.position());
  }

  @Test
  void anOrbitGoesOnUntilTheCameraIsMoved() {
    studio.run(Action.ORBIT);
    assertThat(studio.view().orbiting()).isTrue();
    studio.run(Action.FIT_ALL);
    assertThat(studio.view().orbiting()).isFalse();
  }

  @Test
  void subAssembliesExplodeAsWholesAndTheCameraFindsTheirParts() {
    studio.run(Step.of(Action.EXPLODE), Step.of(Action.FOCUS, "b"));
    // Its sub-assembly moves 20 mm outwards, and it moves 5 mm back within that.
    assertNear(camera().target(), new Vec3(25 - 20 + 5, 5, 5));
    studio.run(with(Action.EXPLODE, Params.exploding(0)), Step.of(Action.FOCUS, "b"));
    assertNear(camera().target(), new Vec3(25, 5, 5));
  }

  @Test
  void theWholeAssemblyIsFramedAsItIsAfterAnEdit() {
    studio.run(Action.FIT_ALL);
    studio.add("e").run(Action.FIT_ALL);
    assertNear(camera().target(), new Vec3(45, 5, 5));
  }

  @Test
  void aMoveThatMakesNoSenseIsRefused() {
    var nowhere = new Params(null, null, Vec3.X, Vec3.X, null, null, null, null, null, null);
    for (Step step :
        List.of(
            Step.of(Action.PAN),
            Step.of(Action.SET_CAMERA),
            with(Action.SET_CAMERA, nowhere),
            with(Action.DOLLY, Studio.moving(Direction.LEFT, null, null)))) {
      assertThat(studio.refusal(step).code()).isEqualTo(INVALID_ARGUMENT);
    }
    assertThatThrownBy(() -> with(Action.HIDE, Params.exploding(1), "a"))
        .hasMessageContaining("params.factor");
  }

  private Camera moved(Action action, Direction way) {
    studio.run(with(action, Studio.moving(way, Magnitude.LARGE, null)));
    return camera();
  }

  private Camera camera() {
    return studio.view().camera();
  }

  private static void assertNear(Vec3 actual, Vec3 expected) {
    assertThat(actual.toArray()).containsExactly(expected.toArray(), within(1e-9));
  }
}
