package io.scenelog.geometry.reconstruction.scan;

import static io.scenelog.contracts.reconstruction.SurfaceType.CONE;
import static io.scenelog.contracts.reconstruction.SurfaceType.CYLINDER;
import static io.scenelog.contracts.reconstruction.SurfaceType.FREEFORM;
import static io.scenelog.contracts.reconstruction.SurfaceType.PLANE;
import static io.scenelog.contracts.reconstruction.SurfaceType.SPHERE;
import static io.scenelog.contracts.reconstruction.SurfaceType.TORUS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.reconstruction.Fitting;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Region;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.solid.RebuiltSolid;
import io.scenelog.geometry.reconstruction.solid.SolidBuilder;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScanSegmenterTest {
  /** A disc with a rounded rim, a countersunk bore and a dimple beside that. */
  private static double knob(Vec3 p) {
    double reach = Math.hypot(p.x(), p.y());
    double disc = Math.max(rounded(reach - 30, p.z() - 10, 7), -10 - p.z());
    double bore = Math.max(6 - reach, (p.z() + 1 - reach) / Math.sqrt(2));
    return Math.max(Math.max(disc, bore), 9 - p.distance(new Vec3(18, 0, -13)));
  }

  private static double roundedBlock(Vec3 p) {
    return rounded(rounded(Math.abs(p.x()) - 25, Math.abs(p.y()) - 18, 8), Math.abs(p.z()) - 15, 8);
  }

  /** Its two slopes meet at 8 degrees. */
  private static double shallowRoof(Vec3 p) {
    double roof = (p.z() - 8) * Math.cos(0.07) + Math.abs(p.x()) * Math.sin(0.07);
    return Math.max(
        Math.max(roof, -8 - p.z()), Math.max(Math.abs(p.x()) - 12, Math.abs(p.y()) - 25));
  }

  private static double pebble(Vec3 p) {
    return p.length()
        - 29
        + 2.5 * Math.sin(p.x() / 7 + 1) * Math.cos(p.y() / 9)
        + 1.5 * Math.sin(p.z() / 6 + p.x() / 11);
  }

  /** The distance from the corner between two walls, rounded with a radius. */
  private static double rounded(double one, double other, double radius) {
    return Math.hypot(Math.max(one + radius, 0), Math.max(other + radius, 0))
        + Math.min(Math.max(one, other) + radius, 0)
        - radius;
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void everyTypeOfFaceIsFoundOnceWithItsSizeInAnyPoseAndUnit(long seed) {
    var scanner = new Scanner(ScanSegmenterTest::knob, seed);
    Segmentation regions = segment(scanner.scan());

    assertThat(types(regions))
        .isEqualTo(Map.of(PLANE, 2L, CYLINDER, 2L, CONE, 1L, SPHERE, 1L, TORUS, 1L));
    for (Region region : regions.regions()) {
      switch (region.surface()) {
        case Surface.Cylinder wall ->
            assertSize(wall.radius() / scanner.cell(), region.outward() ? 30 : 6);
        case Surface.Cone sink -> assertSize(sink.halfAngle(), Math.PI / 4);
        case Surface.Sphere dimple -> assertSize(dimple.radius() / scanner.cell(), 9);
        case Surface.Torus rim -> {
          assertSize(rim.majorRadius() / scanner.cell(), 23);
          assertSize(rim.minorRadius() / scanner.cell(), 7);
        }
        default -> assertThat(region.outward()).isTrue();
      }
    }
  }

  @Test
  void aBlockThatIsRoundedAllOverComesBackAsASolidWithItsBlends() {
    var scanner = new Scanner(ScanSegmenterTest::roundedBlock, 4);
    RebuiltSolid solid = SolidBuilder.build(segment(scanner.scan()), new Cancellation());

    assertThat(solid.valid()).isTrue();
    assertThat(solid.faces()).isEqualTo(Map.of(PLANE, 6, CYLINDER, 12, SPHERE, 8));
    double volume =
        34 * 20 * 14
            + 2 * 8 * (34 * 20 + 34 * 14 + 20 * 14)
            + Math.PI * 64 * (34 + 20 + 14)
            + Math.PI * 512 * 4 / 3;
    double built = solid.shape().inspect(shape -> ShapeProperties.volume(shape)[0]);
    assertThat(built / Math.pow(scanner.cell(), 3)).isCloseTo(volume, withinPercentage(0.5));
  }

  @Test
  void aShallowCreaseIsTwoPlanesAndSharpEdgesAreNoFaces() {
    assertThat(types(segment(new Scanner(ScanSegmenterTest::shallowRoof, 5).scan())))
        .isEqualTo(Map.of(PLANE, 7L));
  }

  @Test
  void anOrganicShapeIsNotPavedWithFalseFaces() {
    assertThat(types(segment(new Scanner(ScanSegmenterTest::pebble, 6).scan())))
        .isEqualTo(Map.of(FREEFORM, 1L));
  }

  @Test
  void aScanWithHolesIsFittedAllTheSame() {
    TriangleMesh whole = new Scanner(ScanSegmenterTest::shallowRoof, 7).scan();
    int[] kept =
        IntStream.range(0, whole.triangles().length)
            .filter(corner -> corner / 3 % 97 != 0)
            .map(corner -> whole.triangles()[corner])
            .toArray();

    assertThat(types(segment(new TriangleMesh(whole.positions(), kept))))
        .isEqualTo(Map.of(PLANE, 7L));
  }

  @Test
  void theSameScanGivesTheSameRegions() {
    TriangleMesh scan = new Scanner(ScanSegmenterTest::knob, 8).scan();
    Segmentation first = segment(scan);
    Segmentation second = segment(scan);

    assertThat(second.labels()).isEqualTo(first.labels());
    assertThat(second.regions()).isEqualTo(first.regions());
  }

  private static void assertSize(double found, double wanted) {
    assertThat(found).isCloseTo(wanted, withinPercentage(2));
  }

  private static Segmentation segment(TriangleMesh scan) {
    return Fitting.segment(CleanMesh.of(scan), OptionalDouble.empty(), new Cancellation());
  }

  private static Map<SurfaceType, Long> types(Segmentation regions) {
    return regions.regions().stream()
        .collect(Collectors.groupingBy(region -> region.surface().type(), Collectors.counting()));
  }
}
