package io.scenelog.geometry.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Keyframe;
import io.scenelog.contracts.manifest.Motion;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.journal.blob.Blobs;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GltfTest extends FormatTest {
  private ReadParts.Result gltf(String more) {
    return read("model.gltf", SampleFiles.gltf(more.replace('\'', '"')));
  }

  private Motion motion(ReadParts.Result file) {
    return Json.read(
        worker.bench().blobs().read(file.animations().getFirst().motion()), Motion.class);
  }

  @Test
  void itIsInMetresWithYUpAndLinearColoursBothWays() {
    ReadParts.Result file = gltf("'nodes': [{'mesh': 0}]");
    assertThat(file.parts().getFirst().geometry().bounds())
        .isEqualTo(new Bounds(new Vec3(0, -3000, 0), new Vec3(1000, 0, 2000)));
    assertThat(file.parts().getFirst().appearance().color().red()).isCloseTo(0.5, within(1e-5));
    JsonNode out = Json.read(worker.write(FileFormat.GLTF, file.parts()), JsonNode.class);
    assertThat(Json.read(out.at("/accessors/0/max"), double[].class)).containsExactly(1, 2, 3);
    assertThat(out.at("/materials/0/pbrMetallicRoughness/baseColorFactor/0").asDouble())
        .isCloseTo(0.214041, within(1e-5));
  }

  @Test
  void mirroredNodesFaceOutwardAndShareAShapeHoweverTheyAreTurned() {
    List<Part> parts =
        gltf("'nodes': [{'mesh': 0, 'scale': [-2, 2, 2]}, {'mesh': 0, 'scale': [-2, 2, 2], 'rotation': [0.1, 0.5, 0.3, 0.806]}]")
            .parts();
    assertThat(parts.getFirst().geometry().shape()).isEqualTo(parts.getLast().geometry().shape());
    assertThat(parts.getFirst().geometry().bounds().min().x()).isCloseTo(-2000, within(1e-6));
    TriangleMesh mesh = worker.bench().load(parts.getFirst().geometry().shape()).mesh();
    assertThat(
            IntStream.range(0, 4)
                .mapToDouble(t -> mesh.areaVector(t).dot(mesh.corner(t, 0)) / 3)
                .sum())
        .isCloseTo(8e9, within(1.0));
  }

  @Test
  void anUnnamedNodeTakesANameFromAboveAndAMissingTextureIsAWarning() {
    ReadParts.Result file =
        gltf(
            "'nodes': [{'mesh': 0}, {'name': 'wheel', 'children': [2]}, {'children': [3]}, {'mesh': 0}], 'textures': [{'source': 0}], 'images': [{'uri': 'gone.png'}]");
    assertThat(names(file)).containsExactly("model", "wheel");
    assertThat(file.warnings()).singleElement().asString().contains("Textures");
  }

  @Test
  void aPartFollowsTheAnimatedNodeAboveIt() {
    ReadParts.Result file =
        gltf(
            """
        'nodes': [{'name': 'hinge', 'translation': [1, 0, 0], 'children': [1]}, {'name': 'door', 'mesh': 0, 'translation': [2, 0, 0]}, {'name': 'wall', 'mesh': 0}],
        'animations': [{'name': 'open', 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'rotation'}}], 'samplers': [{'input': 1, 'output': 2}]}]""");
    assertThat(file.animations())
        .extracting(Animation::name, Animation::duration)
        .containsExactly(org.assertj.core.groups.Tuple.tuple("open", 2.0));
    Map<BodyKey, Placement> poses = motion(file).at(1);
    assertThat(poses).containsOnlyKeys(ReadParts.keyOfPart(0));
    Vec3 corner = poses.values().iterator().next().point(new Vec3(3000, 0, 0));
    assertThat(corner.distance(new Vec3(1000 + 1000 * Math.sqrt(2), 1000 * Math.sqrt(2), 0)))
        .isLessThan(0.01);
  }

  @Test
  void wholeTurnsAboutAFarAxisSurviveAnExport() {
    var key = new BodyKey("arm");
    var pivot = new Vec3(-50, 0, 0);
    var spin =
        new Motion(
            List.of(
                new Motion.Track(
                    List.of(key),
                    List.of(
                        new Keyframe(0, Vec3.ZERO, Vec3.Z, 0, pivot),
                        new Keyframe(4, new Vec3(0, 0, 9), Vec3.Z, 720, pivot)))));
    var animation =
        new Animation(
            "spin", 4, false, worker.bench().blobs().put(Json.bytes(spin), Blobs.Keep.CACHED));
    ReadParts.Result file =
        trip(
            new WriteParts(
                "s",
                List.of(part("box(1, 2, 3).rotate([1, 0, 0], 30).translate([5, 0, 0])")),
                FileFormat.GLB,
                null,
                null,
                new WriteParts.Animated(List.of(animation), List.of(key))));
    assertThat(file.animations().getFirst().loop()).isFalse();
    Motion.Track back = motion(file).tracks().getFirst();
    new Random(3)
        .doubles(50, 0, 4)
        .forEach(
            time ->
                assertThat(
                        back.at(time)
                            .point(Vec3.Y)
                            .distance(spin.tracks().getFirst().at(time).point(Vec3.Y)))
                    .isLessThan(0.1));
  }
}
