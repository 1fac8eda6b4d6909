package io.scenelog.geometry.reconstruction.solid;

import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.TestWorker;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.kernel.Topology;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.reconstruction.Fitting;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.shape.ShapeData;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Collectors;

/** A part from a script, and the mesh that a CAD program would export of it. */
public record Specimen(ShapeData part, TriangleMesh mesh) {
  /** In a random pose and at a random fineness, with an STL file's precision. */
  public static Specimen of(TestWorker worker, String expression, long seed) {
    var random = new Random(seed);
    ShapeData part = worker.bench().load(worker.geometry(expression).shape());
    double size = worker.bench().tessellator().of(part).mesh().bounds().diagonal();
    double sag = size * Math.pow(10, random.nextDouble(-3.7, -2.7));
    Vec3 z = direction(random);
    Vec3 x = z.cross(direction(random)).unit();
    var pose = new Placement(x, z.cross(x), z, direction(random).times(size));
    TriangleMesh posed = worker.bench().tessellator().of(part, sag).mesh().transformed(pose);
    double[] rounded = Arrays.stream(posed.positions()).map(value -> (float) value).toArray();
    return new Specimen(part, new TriangleMesh(rounded, posed.triangles()));
  }

  public static Segmentation segment(TriangleMesh mesh) {
    return Fitting.segment(CleanMesh.of(mesh), OptionalDouble.empty(), new Cancellation());
  }

  static RebuiltSolid build(Segmentation regions) {
    return SolidBuilder.build(regions, new Cancellation());
  }

  static double volume(Brep shape) {
    return ShapeProperties.volume(shape)[0];
  }

  /** How many faces lie on each type of surface. */
  public static Map<String, Long> faces(Brep shape) {
    return Topology.describe(shape, ElementKind.FACE).stream()
        .collect(
            Collectors.groupingBy(
                face -> String.valueOf(face.surfaceType()), Collectors.counting()));
  }

  public Segmentation regions() {
    return segment(mesh);
  }

  double volume() {
    return part.inspect(Specimen::volume);
  }

  private static Vec3 direction(Random random) {
    return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
  }
}
