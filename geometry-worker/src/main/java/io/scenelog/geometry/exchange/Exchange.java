package io.scenelog.geometry.exchange;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.PlaceShapes;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.assembly.Flattening;
import io.scenelog.geometry.assembly.Format;
import io.scenelog.geometry.assembly.Nesting;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.brep.BrepFormat;
import io.scenelog.geometry.gltf.GltfFormat;
import io.scenelog.geometry.iges.IgesFormat;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.KernelException;
import io.scenelog.geometry.obj.ObjFormat;
import io.scenelog.geometry.ply.PlyFormat;
import io.scenelog.geometry.source.Signatures;
import io.scenelog.geometry.source.Source;
import io.scenelog.geometry.step.StepFormat;
import io.scenelog.geometry.stl.StlFormat;
import io.scenelog.geometry.threemf.ThreeMfFormat;
import io.scenelog.journal.blob.Blobs;
import java.util.List;

/** Imports and exports. */
public final class Exchange {
  private Exchange() {}

  private static Format format(FileFormat format) {
    return switch (format) {
      case STEP -> new StepFormat();
      case IGES -> new IgesFormat();
      case BREP -> new BrepFormat();
      case STL -> new StlFormat();
      case OBJ -> new ObjFormat();
      case PLY -> new PlyFormat();
      case THREE_MF -> new ThreeMfFormat();
      case GLTF, GLB -> new GltfFormat();
    };
  }

  public static ReadParts.Result read(ReadParts job, Workbench bench) {
    var warnings = new Warnings();
    try {
      return Flattening.of(
          inMillimetres(products(job, bench, warnings), job, warnings),
          job.input().file(),
          bench,
          warnings);
    } catch (Refusal refusal) {
      try (var source = new Source(job.input().file(), bench.blobs())) {
        throw Signatures.mismatch(source, job.format()).orElse(refusal);
      }
    }
  }

  public static WriteParts.Result write(WriteParts job, Workbench bench) {
    Refusal.check(
        !job.parts().isEmpty(), "There are no bodies to export. Add or import one first.");
    var warnings = new Warnings();
    List<Part> parts =
        job.layFlat() == null
            ? job.parts()
            : LayingFlat.turn(job.parts(), job.layFlat(), bench, warnings);
    byte[] file = format(job.format()).write(Nesting.of(parts, job, bench), job, bench, warnings);
    return new WriteParts.Result(
        bench.blobs().put(file, Blobs.Keep.CACHED), file.length, warnings.list());
  }

  public static PlaceShapes.Result place(PlaceShapes job, Workbench bench) {
    return new PlaceShapes.Result(
        job.placings().parallelStream()
            .map(it -> bench.gauge().place(bench.load(it.shape()), it.placement()))
            .toList());
  }

  private static List<Product.Component> products(
      ReadParts job, Workbench bench, Warnings warnings) {
    try {
      return format(job.format()).read(job, bench, warnings);
    } catch (KernelException e) {
      throw new Refusal(
          ErrorCode.UNREADABLE_FILE,
          "'%s' cannot be read as %s: %s. Export it again.",
          job.input().file().name(),
          job.format().title(),
          e.getMessage());
    }
  }

  private static List<Product.Component> inMillimetres(
      List<Product.Component> roots, ReadParts job, Warnings warnings) {
    if (job.unit() == null) {
      return roots;
    }
    if (job.format().declaresUnit()) {
      warnings.add(
          "%s has a unit of its own, so 'unit' was not used. To resize a body, use transform_body."
              .formatted(job.format().title()));
      return roots;
    }
    double factor = job.unit().millimetres();
    var scale =
        new Placement(Vec3.X.times(factor), Vec3.Y.times(factor), Vec3.Z.times(factor), Vec3.ZERO);
    return roots.stream()
        .map(
            root ->
                new Product.Component(root.product(), root.placement().then(scale), root.color()))
        .toList();
  }
}
