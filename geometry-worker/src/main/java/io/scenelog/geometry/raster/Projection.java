package io.scenelog.geometry.raster;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Datum;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.HalfEdges;
import io.scenelog.geometry.tessellation.Polylines;
import io.scenelog.geometry.tessellation.Tessellation;
import java.util.List;

/** One figure as one lens sees it: its vertices in samples, and its triangles and lines by band. */
final class Projection {
  /** Keeps a vertex that lies in the eye's own plane from being divided by zero. */
  private static final double LEAST_REMOTENESS = 1e-7;

  /** The faintest that edges get where they crowd. */
  private static final double FAINTEST_INK = 0.5;

  private static final Cache<Tessellation, HalfEdges> NEIGHBOURS =
      Caffeine.newBuilder().weakKeys().executor(Runnable::run).build();

  final Figure figure;
  final int index;
  final Placement toEye;
  final int[] corners;

  /** X, y, depth and remoteness of each vertex. */
  final float[] points;

  /** How far each vertex lies on the side that a section takes away; empty if there is none. */
  final float[] beyond;

  final Segments lines = new Segments();

  /** The outline of its cap, with the inside always on one hand. */
  final Segments cut = new Segments();

  final Bins triangleBins;
  final Bins lineBins;
  final Bins cutBins;
  final double inkStrength;

  private final Lens lens;
  private final double[] positions;

  Projection(Panel panel, int index, Bounds picture, int reach) {
    this.index = index;
    figure = panel.figures().get(index);
    lens = panel.lens();
    toEye = figure.placement().then(lens.toEye());
    positions = figure.shape().mesh().positions();
    corners = figure.shape().mesh().triangles();
    points = project();
    beyond = panel.section().map(this::distances).orElse(new float[0]);
    boolean[] facing = new boolean[corners.length / 3];
    for (int triangle = 0; triangle < facing.length; triangle++) {
      facing[triangle] = faces(triangle);
    }
    addEdges();
    addSilhouette(facing);
    for (int triangle = 0; beyond.length > 0 && triangle < facing.length; triangle++) {
      addCut(triangle);
    }
    boolean backsHidden =
        figure.filling() == Figure.Filling.SOLID && (cut.count == 0 || figure.opaque());
    int[] reaches = new int[facing.length];
    for (int triangle = 0; triangle < facing.length; triangle++) {
      reaches[triangle] = backsHidden && !facing[triangle] ? Band.NONE : reach(triangle);
    }
    triangleBins = new Bins(reaches, Band.first(reach), Band.last(reach));
    lineBins = lines.bins(reach);
    cutBins = cut.bins(reach);
    double room = picture.size().x() * picture.size().y();
    inkStrength = Math.clamp(room / (Lens.SAMPLES * lines.length() + 1), FAINTEST_INK, 1);
  }

  /** The first row of samples that a triangle may cover. */
  double top(int a, int b, int c) {
    return behind(a, b, c)
        ? 0
        : Math.min(points[4 * a + 1], Math.min(points[4 * b + 1], points[4 * c + 1]));
  }

  double bottom(int a, int b, int c) {
    return behind(a, b, c)
        ? Lens.SAMPLES * lens.height()
        : Math.max(points[4 * a + 1], Math.max(points[4 * b + 1], points[4 * c + 1]));
  }

  /** The depths of the triangle that the spans hold. */
  Slope depthsOf(int triangle, Spans spans) {
    int first = 3 * triangle;
    return spans.spread(
        rawDepth(corners[first]), rawDepth(corners[first + 1]), rawDepth(corners[first + 2]));
  }

  /** A vertex's depth before the division, which is what {@link Spans#spread} takes. */
  private double rawDepth(int vertex) {
    return (double) points[4 * vertex + 2] * points[4 * vertex + 3];
  }

  private boolean behind(int a, int b, int c) {
    return points[4 * a + 3] < 0 || points[4 * b + 3] < 0 || points[4 * c + 3] < 0;
  }

  private float[] project() {
    double[] m = toEye.rows();
    float[] projected = new float[positions.length / 3 * 4];
    for (int at = 0, to = 0; at < positions.length; at += 3, to += 4) {
      double z = Figure.row(m, 2, positions, at);
      double remoteness = lens.remoteness(z);
      remoteness = Math.abs(remoteness) < LEAST_REMOTENESS ? LEAST_REMOTENESS : remoteness;
      double size = lens.scale() / remoteness;
      projected[to] = (float) (lens.centerX() + size * Figure.row(m, 0, positions, at));
      projected[to + 1] = (float) (lens.centerY() - size * Figure.row(m, 1, positions, at));
      projected[to + 2] = (float) (size * z);
      projected[to + 3] = (float) remoteness;
    }
    return projected;
  }

  private float[] distances(Datum section) {
    Datum own = section.moved(figure.placement().inverse());
    float[] distances = new float[positions.length / 3];
    for (int vertex = 0; vertex < distances.length; vertex++) {
      distances[vertex] =
          (float) Vec3.at(positions, 3 * vertex).minus(own.point()).dot(own.direction());
    }
    return distances;
  }

  private boolean faces(int triangle) {
    int a = 4 * corners[3 * triangle];
    int b = 4 * corners[3 * triangle + 1];
    int c = 4 * corners[3 * triangle + 2];
    double area =
        (double) (points[b] - points[a]) * (points[c + 1] - points[a + 1])
            - (double) (points[c] - points[a]) * (points[b + 1] - points[a + 1]);
    return area * points[a + 3] * points[b + 3] * points[c + 3] < 0;
  }

  private int reach(int triangle) {
    int a = corners[3 * triangle];
    int b = corners[3 * triangle + 1];
    int c = corners[3 * triangle + 2];
    double top = top(a, b, c);
    double bottom = bottom(a, b, c);
    boolean unseen =
        Math.ceil(top - 0.5) > bottom - 0.5
            || (points[4 * a + 3] < 0 && points[4 * b + 3] < 0 && points[4 * c + 3] < 0)
            || (beyond.length > 0 && beyond[a] > 0 && beyond[b] > 0 && beyond[c] > 0);
    return unseen ? Band.NONE : Band.reached(top, bottom);
  }

  private void addEdges() {
    Polylines edges = figure.edges();
    for (int edge = 0; edge < edges.count(); edge++) {
      if (!edges.seams().get(edge)) {
        for (int at = edges.starts()[edge] + 1; at < edges.starts()[edge + 1]; at++) {
          addKeptPart(edges.vertices()[at - 1], edges.vertices()[at]);
        }
      }
    }
  }

  private void addSilhouette(boolean[] facing) {
    HalfEdges neighbours = NEIGHBOURS.get(figure.shape(), shape -> new HalfEdges(shape.mesh()));
    for (int half = 0; half < corners.length; half++) {
      int twin = neighbours.twin(half);
      if (twin > half && facing[twin / 3] != facing[half / 3]) {
        addKeptPart(neighbours.from(half), neighbours.to(half));
      }
    }
  }

  private void addKeptPart(int from, int to) {
    if (!gone(from)
        && !gone(to)
        && Math.min(points[4 * from + 3], points[4 * to + 3]) > Lens.NEAREST) {
      lines.add(points, 4 * from, 4 * to);
    } else if (!gone(from) || !gone(to)) {
      add(
          lines,
          gone(from) ? onSection(to, from) : inEye(from),
          gone(to) ? onSection(from, to) : inEye(to));
    }
  }

  private void addCut(int triangle) {
    Vec3 leaving = null;
    Vec3 entering = null;
    for (int half = 3 * triangle; half < 3 * triangle + 3; half++) {
      int from = corners[half];
      int to = corners[HalfEdges.next(half)];
      if (gone(to) && !gone(from)) {
        leaving = onSection(from, to);
      } else if (gone(from) && !gone(to)) {
        entering = onSection(to, from);
      }
    }
    if (leaving != null && entering != null) {
      add(lines, leaving, entering);
      add(cut, leaving, entering);
    }
  }

  private void add(Segments segments, Vec3 from, Vec3 to) {
    List<Vec3> ends = lens.samples(from, to);
    if (!ends.isEmpty()) {
      segments.add(ends.getFirst(), ends.getLast());
    }
  }

  private boolean gone(int vertex) {
    return beyond.length > 0 && beyond[vertex] > 0;
  }

  private Vec3 onSection(int kept, int gone) {
    Vec3 start = inEye(kept);
    return start.plus(
        inEye(gone).minus(start).times((double) beyond[kept] / (beyond[kept] - beyond[gone])));
  }

  private Vec3 inEye(int vertex) {
    return toEye.point(Vec3.at(positions, 3 * vertex));
  }
}
