package io.scenelog.scene.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.scenelog.contracts.authoring.DefineAnimation.Pose;
import io.scenelog.contracts.manifest.Keyframe;
import io.scenelog.contracts.manifest.Motion;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Rotation;
import io.scenelog.contracts.space.Vec3;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class AnimatingTest {
  private static final Vec3 HINGE = new Vec3(10, 0, 0);

  @Test
  void aWholeTurnGoesAllTheWayRoundItsHinge() {
    Motion.Track track = track(new Pose(4, null, new Rotation(Vec3.Z, 360, HINGE)));
    assertNear(track.at(1).point(Vec3.ZERO), new Vec3(10, -10, 0));
    assertNear(track.at(2).point(Vec3.ZERO), new Vec3(20, 0, 0));
  }

  @Test
  void aSwingAboutOppositeAxesPassesThroughRest() {
    Motion.Track track =
        track(
            new Pose(0, null, new Rotation(Vec3.Z, 120, HINGE)),
            new Pose(2, null, new Rotation(Vec3.Z.times(-5), 120, HINGE)));
    assertNear(track.at(1).point(Vec3.ZERO), Vec3.ZERO);
  }

  @Test
  void theLastPoseIsHeld() {
    Motion.Track track = track(new Pose(0, null, null), new Pose(2, Vec3.Z.times(30), null));
    assertNear(track.at(1).origin(), Vec3.Z.times(15));
    assertNear(track.at(9).origin(), Vec3.Z.times(30));
  }

  @Test
  void sampledPosesAreMetWithoutAJump() {
    var random = new Random(7);
    Supplier<Vec3> vector =
        () -> new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    for (int i = 0; i < 200; i++) {
      Placement from = Placement.rotation(vector.get(), 45 * random.nextInt(9), vector.get());
      Placement to = Placement.rotation(vector.get(), random.nextDouble(720), vector.get());
      var track =
          new Motion.Track(
              List.of(), List.of(Keyframe.of(0, from, HINGE), Keyframe.of(1, to, HINGE)));
      Vec3 point = vector.get();
      assertNear(track.at(1e-12).point(point), from.point(point));
      assertNear(track.at(1 - 1e-12).point(point), to.point(point));
    }
  }

  private static Motion.Track track(Pose... poses) {
    return new Motion.Track(List.of(), Animating.keyframes(List.of(poses)));
  }

  private static void assertNear(Vec3 actual, Vec3 expected) {
    assertThat(actual.toArray()).containsExactly(expected.toArray(), within(1e-8));
  }
}
