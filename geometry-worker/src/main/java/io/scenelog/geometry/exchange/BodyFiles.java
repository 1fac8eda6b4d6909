package io.scenelog.geometry.exchange;

import io.scenelog.contracts.exchange.WriteBodyFiles;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.BrepBytes;
import io.scenelog.geometry.kernel.Transforms;
import io.scenelog.journal.blob.Blobs;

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
    return bench
        .load(geometry.shape())
        .inspect(brep -> BrepBytes.text(Transforms.located(brep, geometry.placement())));
  }
}
