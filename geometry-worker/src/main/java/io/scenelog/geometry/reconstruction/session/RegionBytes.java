package io.scenelog.geometry.reconstruction.session;

import static io.scenelog.contracts.error.ErrorCode.UNREADABLE_FILE;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Noise;
import io.scenelog.geometry.reconstruction.segment.Region;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * A segmentation as bytes, deflated. A stored format: it names regions by the triangles of the
 * body's own mesh, so it means the same however a later release repairs that mesh.
 *
 * <p>Big-endian: the format, the tolerance, whether it is a scan, the count of regions, each
 * region's type (as text) and numbers, and each triangle's region.
 */
final class RegionBytes {
  private static final int FORMAT = 1;

  private RegionBytes() {}

  static byte[] write(Segmentation regions, int sourceTriangles) {
    var bytes = new ByteArrayOutputStream();
    try (var out =
        new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes), 1 << 16))) {
      out.writeInt(FORMAT);
      out.writeDouble(regions.noise().tolerance());
      out.writeBoolean(regions.noise().scan());
      out.writeInt(regions.regions().size());
      for (Region region : regions.regions()) {
        out.writeUTF(region.surface().type().name());
        write(region.surface(), out);
      }
      int[] labels = new int[sourceTriangles];
      IntStream.range(0, regions.mesh().triangleCount())
          .forEach(
              triangle -> labels[regions.mesh().source(triangle)] = regions.regionOf(triangle));
      for (int label : labels) {
        out.writeInt(label);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** The bytes may be from a user's file. */
  static Segmentation read(byte[] bytes, CleanMesh mesh, int sourceTriangles) {
    try (var in =
        new DataInputStream(
            new BufferedInputStream(
                new InflaterInputStream(new ByteArrayInputStream(bytes)), 1 << 16))) {
      check(in.readInt() == FORMAT);
      var noise = new Noise(number(in), in.readBoolean());
      int count = in.readInt();
      check(count > 0 && count <= mesh.triangleCount() && noise.tolerance() > 0);
      var surfaces = new ArrayList<Surface>();
      while (surfaces.size() < count) {
        surfaces.add(read(SurfaceType.valueOf(in.readUTF()), in));
      }
      int[] labels = new int[sourceTriangles];
      for (int triangle = 0; triangle < labels.length; triangle++) {
        labels[triangle] = in.readInt();
        check(labels[triangle] >= 0 && labels[triangle] < count);
      }
      check(in.read() < 0 && IntStream.of(labels).distinct().count() == count);
      return Sessions.segmentation(
          mesh,
          triangle -> labels[mesh.source(triangle)],
          count,
          (region, _) -> surfaces.get(region),
          noise);
    } catch (IOException | IllegalArgumentException e) {
      throw new Refusal(
          UNREADABLE_FILE,
          "This session's regions do not fit its geometry: its file was altered, or is from a later release. Open a new session on the body.");
    }
  }

  private static void write(Surface surface, DataOutputStream out) throws IOException {
    List<Object> fields =
        switch (surface) {
          case Surface.Plane(Vec3 origin, Vec3 normal) -> List.of(origin, normal);
          case Surface.Cylinder(Vec3 origin, Vec3 axis, double radius) ->
              List.of(origin, axis, radius);
          case Surface.Cone(Vec3 apex, Vec3 axis, double halfAngle) ->
              List.of(apex, axis, halfAngle);
          case Surface.Sphere(Vec3 center, double radius) -> List.of(center, radius);
          case Surface.Torus(Vec3 center, Vec3 axis, double major, double minor) ->
              List.of(center, axis, major, minor);
          case Surface.Freeform() -> List.of();
        };
    for (Object field : fields) {
      for (double number :
          field instanceof Vec3 point ? point.toArray() : new double[] {(Double) field}) {
        out.writeDouble(number);
      }
    }
  }

  private static Surface read(SurfaceType type, DataInputStream in) throws IOException {
    return switch (type) {
      case PLANE -> new Surface.Plane(point(in), point(in));
      case CYLINDER -> new Surface.Cylinder(point(in), point(in), number(in));
      case CONE -> new Surface.Cone(point(in), point(in), number(in));
      case SPHERE -> new Surface.Sphere(point(in), number(in));
      case TORUS -> new Surface.Torus(point(in), point(in), number(in), number(in));
      case FREEFORM -> new Surface.Freeform();
    };
  }

  private static Vec3 point(DataInputStream in) throws IOException {
    return new Vec3(number(in), number(in), number(in));
  }

  private static void check(boolean sound) throws IOException {
    if (!sound) {
      throw new IOException("Not a segmentation of this mesh");
    }
  }

  private static double number(DataInputStream in) throws IOException {
    double number = in.readDouble();
    check(Double.isFinite(number));
    return number;
  }
}
