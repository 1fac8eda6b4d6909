package io.scenelog.contracts.manifest;

import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GroupPathTest {
  @Test
  void anyNamesSurviveBeingWrittenAsAPath() {
    var random = new Random(1);
    for (int round = 0; round < 500; round++) {
      var path =
          new GroupPath(
              Stream.generate(
                      () ->
                          random
                              .ints(1 + random.nextInt(4), 0, 4)
                              .mapToObj(i -> "a/\\ ".substring(i, i + 1))
                              .collect(Collectors.joining()))
                  .limit(random.nextInt(4))
                  .toList());
      assertThat(GroupPath.parse(path.toString())).isEqualTo(path);
    }
  }

  @Test
  void aGroupHoldsWhatIsBelowItAndNotItsLookalikes() {
    List<String> groups = List.of("arm", "arm/gripper", "arm 2", "arm\\/x", "armature", "");
    var geometry =
        new Geometry(
            new Shape(BlobHash.of(new byte[0]), BodyKind.SOLID),
            Placement.IDENTITY,
            new Bounds(Vec3.ZERO, Vec3.ZERO));
    Bodies bodies =
        Bodies.of(
            groups.stream()
                .map(
                    group ->
                        new Body(
                            BodyKey.of(CallId.next(), 0),
                            new BodyId("in " + group),
                            "part",
                            GroupPath.parse(group),
                            geometry,
                            Appearance.DEFAULT,
                            "",
                            0))
                .toList());
    assertThat(bodies.under(GroupPath.parse("arm")).map(body -> body.group().toString()))
        .containsExactly("arm", "arm/gripper");
    GroupPath arm = GroupPath.parse("arm");
    List<Body> inOrder = bodies.inTreeOrder(arm, "").toList();
    assertThat(inOrder).hasSize(bodies.count(arm)).hasSameElementsAs(bodies.under(arm).toList());
    assertThat(
            bodies
                .without(inOrder.getFirst().key())
                .inTreeOrder(arm, Bodies.placeInTree(inOrder.getFirst())))
        .isEqualTo(inOrder.subList(1, inOrder.size()));
    assertThat(bodies.under(GroupPath.ROOT)).hasSize(groups.size());
  }
}
