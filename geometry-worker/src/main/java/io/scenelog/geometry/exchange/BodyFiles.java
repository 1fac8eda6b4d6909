package io.scenelog.geometry.exchange;

import io.scenelog.contracts.exchange.WriteBodyFiles;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.BrepBytes;
import io.scenelog.geometry.kernel.Transforms;
import io.scenelog.geometry.shape.ShapeData;
import io.scenelog.geometry.stl.StlFormat;
import io.scenelog.journal.blob.Blobs;
import java.util.List;

/** The files of the output folder: each body on its own, where it lies in the scene. */
public final class BodyFiles {
  private BodyFiles() {}

  public static WriteBodyFiles.Result write(WriteBodyFiles job, Workbench bench) {
    return new WriteBodyFiles.Result(
        job.geometries().stream()
            .map(geometry -> bench.blobs().put(content(geometry, bench), Blobs.Keep.CACHED))
            .toList());
  }

  private static byte[] content(Geometry geometry, Workbench bench) {
    bench.cancellation().check();
    ShapeData shape = bench.load(geometry.shape());
    return shape.isMesh()
        ? StlFormat.bytes(List.of(shape.mesh().transformed(geometry.placement())))
        : shape.inspect(brep -> BrepBytes.text(Transforms.located(brep, geometry.placement())));
  }
}
