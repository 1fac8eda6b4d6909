package io.scenelog.geometry.shape;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.scenelog.contracts.inspection.Metrics.TopologyCounts;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.kernel.Transforms;
import io.scenelog.geometry.mesh.MeshProperties;
import java.util.Optional;
import java.util.stream.Stream;

/** Measures shapes, and remembers the answers, so that repeated parts are measured once. */
public final class Gauge {
  private static final int REMEMBERED = 20_000;

  /** How far a unit vector may be off a coordinate axis and still count as on it. */
  private static final double ON_AXIS = 1e-12;

  private record Turned(Shape shape, Placement turn) {}

  private final Cache<Shape, Moments> volumes = memory();
  private final Cache<Shape, Moments> areas = memory();
  private final Cache<Shape, TopologyCounts> counts = memory();
  private final Cache<Turned, Bounds> boxes = memory();

  /** In the shape's own coordinates. An open surface has none. */
  public Optional<Moments> volume(ShapeData data) {
    boolean open =
        data.isMesh() ? counts(data).solid() == 0 : data.shape().kind() == BodyKind.SURFACE;
    return open
        ? Optional.empty()
        : Optional.of(
            volumes.get(
                data.shape(),
                _ ->
                    Moments.of(
                        data.isMesh()
                            ? MeshProperties.volume(data.mesh())
                            : data.inspect(ShapeProperties::volume))));
  }

  /** In the shape's own coordinates. */
  public Moments area(ShapeData data) {
    return areas.get(
        data.shape(),
        _ ->
            Moments.of(
                data.isMesh()
                    ? MeshProperties.area(data.mesh())
                    : data.inspect(ShapeProperties::area)));
  }

  public TopologyCounts counts(ShapeData data) {
    return counts.get(
        data.shape(),
        _ ->
            data.isMesh()
                ? MeshProperties.counts(data.mesh())
                : data.inspect(ShapeProperties::counts));
  }

  /** The shape in a place, with its tight bounds there. Only a new oblique turn costs anything. */
  public Geometry place(ShapeData data, Placement placement) {
    Bounds bounds;
    if (Stream.of(placement.x(), placement.y(), placement.z()).allMatch(Gauge::onAxis)) {
      Bounds own = bounds(data, Placement.IDENTITY);
      Vec3 one = placement.point(own.min());
      Vec3 other = placement.point(own.max());
      bounds = new Bounds(one.min(other), one.max(other));
    } else {
      var turn = new Placement(placement.x(), placement.y(), placement.z(), Vec3.ZERO);
      bounds = bounds(data, turn).moved(placement.origin());
    }
    return new Geometry(data.shape(), placement, bounds);
  }

  private Bounds bounds(ShapeData data, Placement turn) {
    return boxes.get(
        new Turned(data.shape(), turn),
        _ ->
            data.isMesh()
                ? data.mesh().transformed(turn).bounds()
                : data.inspect(brep -> ShapeProperties.bounds(Transforms.located(brep, turn))));
  }

  private static boolean onAxis(Vec3 unit) {
    return Math.abs(unit.x()) + Math.abs(unit.y()) + Math.abs(unit.z()) - 1 < ON_AXIS;
  }

  private static <K, V> Cache<K, V> memory() {
    return Caffeine.newBuilder().maximumSize(REMEMBERED).executor(Runnable::run).build();
  }
}
