package io.scenelog.geometry.script;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.script.TransformShape;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.graph.Given;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.graph.Nature;
import io.scenelog.geometry.graph.Scale;
import io.scenelog.geometry.graph.ShapeGraph;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.Descent;
import io.scenelog.geometry.shape.ShapeData;
import io.scenelog.journal.blob.Blobs;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;

/** Scaling and mirroring, with as much of each as can be left in the placement. */
final class Sizing {
  private Sizing() {}

  /** Does the job behind {@code transform_body}. */
  static TransformShape.Result transform(TransformShape job, ShapeGraph graph, Workbench bench) {
    Geometry old = job.geometry();
    LazyShape shape = LazyShape.given(bench.load(old.shape())).at(old.placement());
    if (job.scale() == 1) {
      Placement moved = old.placement().then(job.motion());
      return new TransformShape.Result(
          bench.gauge().place(bench.load(old.shape()), moved), List.of());
    }
    LazyShape scaled = evenly(shape, job.scale(), Vec3.ZERO, () -> 1).moved(job.motion());
    ShapeData data = graph.build(scaled.node()).data();
    ShapeData.store(List.of(data), bench.blobs());
    BlobHash descent = bench.blobs().put(Json.bytes(Descent.UNCHANGED), Blobs.Keep.FOR_EVER);
    return new TransformShape.Result(
        bench.gauge().place(data, scaled.placement()),
        List.of(new ManifestEvent.ShapeDerived(old.shape().blob(), data.shape().blob(), descent)));
  }

  static LazyShape evenly(LazyShape shape, double by, Vec3 origin, IntSupplier line) {
    Vec3 shift = shape.placement().origin().minus(origin).times(by - 1);
    return mapped(shape, Scale.even(by, by), line).moved(Placement.translation(shift));
  }

  /** The shape's own XY plane goes to that of the result, so that a profile stays one. */
  static LazyShape unevenly(LazyShape shape, Vec3 by, Vec3 origin, IntSupplier line) {
    UnaryOperator<Vec3> stretch = v -> new Vec3(v.x() * by.x(), v.y() * by.y(), v.z() * by.z());
    Placement was = shape.placement();
    Vec3 x = stretch.apply(was.x()).unit();
    Vec3 z = x.cross(stretch.apply(was.y())).unit();
    var frame =
        new Placement(x, z.cross(x), z, origin.plus(stretch.apply(was.origin().minus(origin))));
    UnaryOperator<Vec3> own = axis -> frame.inverse().direction(stretch.apply(axis));
    boolean profile = shape.nature() == Nature.PROFILE;
    var scale = new Scale(own.apply(was.x()), own.apply(was.y()), own.apply(was.z()), profile);
    return mapped(shape, scale, line).at(frame);
  }

  /** Every mirror image of a shape is one flipped shape in some place, so they share a blob. */
  static LazyShape mirrored(LazyShape shape, Vec3 normal, Vec3 origin, IntSupplier line) {
    UnaryOperator<Vec3> reflect = v -> v.minus(normal.times(2 * v.dot(normal)));
    Placement was = shape.placement();
    return mapped(shape, Scale.even(-1, 1), line)
        .at(
            new Placement(
                reflect.apply(was.x()).times(-1),
                reflect.apply(was.y()),
                reflect.apply(was.z()),
                origin.plus(reflect.apply(was.origin().minus(origin)))));
  }

  private static LazyShape mapped(LazyShape shape, Scale scale, IntSupplier line) {
    if (shape.node().operation() instanceof Given(var _, ShapeData data) && data.isMesh()) {
      return LazyShape.given(ShapeData.of(data.mesh().transformed(scale.axes())))
          .at(shape.placement());
    }
    return shape.derive(scale, List.of(), line);
  }
}
