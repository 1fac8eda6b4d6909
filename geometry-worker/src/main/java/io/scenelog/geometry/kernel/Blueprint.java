package io.scenelog.geometry.kernel;

import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** Solids spelt out to the last curve and tolerance, which OCCT builds in one call. */
public record Blueprint(List<Vertex> vertices, List<Edge> edges, List<Solid> solids) {
  public record Vertex(Vec3 point, double tolerance) {}

  /** A stretch of a curve between two of the vertices. */
  public record Edge(Form curve, double first, double last, double tolerance, int start, int end) {}

  /** One of the edges in a wire, with its curve in the face's parameters. */
  public record Use(int edge, boolean reversed, Form onFace) {}

  /**
   * Its wires have the face on their left in the surface's parameters.
   *
   * @param reversed whether the surface's normal points into the material
   */
  public record Face(Form surface, boolean reversed, List<List<Use>> wires) {}

  /** The faces of the outer shell, and then those of each cavity. */
  public record Solid(List<List<Face>> shells) {}

  /**
   * What OCCT's check found.
   *
   * @param faultyFaces counted through all the shells in order
   */
  public record Verdict(boolean valid, List<Integer> faultyFaces) {}

  public Brep build(Scope scope) {
    DoubleStream.Builder out = DoubleStream.builder();
    out.add(vertices.size());
    for (Vertex vertex : vertices) {
      out.add(vertex.point.x()).add(vertex.point.y()).add(vertex.point.z()).add(vertex.tolerance);
    }
    out.add(edges.size());
    for (Edge edge : edges) {
      edge.curve.writeTo(out);
      out.add(edge.first).add(edge.last).add(edge.tolerance).add(edge.start).add(edge.end);
    }
    out.add(solids.size());
    for (Solid solid : solids) {
      out.add(solid.shells.size());
      for (List<Face> shell : solid.shells) {
        out.add(shell.size());
        shell.forEach(face -> write(face, out));
      }
    }
    return scope.adopt(Bridge.assemble(out.build().toArray()));
  }

  public static Verdict check(Brep built) {
    int[] faults = Bridge.findFaults(built.handle());
    return new Verdict(faults[0] != 0, Arrays.stream(faults).skip(1).boxed().toList());
  }

  private static void write(Face face, DoubleStream.Builder out) {
    face.surface.writeTo(out);
    out.add(face.reversed ? 1 : 0).add(face.wires.size());
    for (List<Use> wire : face.wires) {
      out.add(wire.size());
      for (Use use : wire) {
        out.add(use.edge).add(use.reversed ? 1 : 0);
        use.onFace.writeTo(out);
      }
    }
  }

  /** A record cannot have native methods. */
  private static final class Bridge {
    static native long assemble(double[] numbers);

    static native int[] findFaults(long shape);
  }
}
