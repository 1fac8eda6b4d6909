package io.scenelog.geometry.gltf;

import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.geometry.assembly.Format;
import io.scenelog.geometry.assembly.Nesting;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.meshfile.Faceting;
import io.scenelog.geometry.source.Source;
import java.util.List;

/** glTF 2, as JSON or as GLB. Either is read whatever the file is called. */
public final class GltfFormat implements Format {
  @Override
  public List<Product.Component> read(ReadParts job, Workbench bench, Warnings warnings) {
    try (var source = new Source(job.input().file(), bench.blobs())) {
      return new GltfReader(
              new GltfFile(source, job.input(), bench.blobs()), bench.cancellation(), warnings)
          .roots();
    }
  }

  @Override
  public byte[] write(Product top, WriteParts job, Workbench bench, Warnings warnings) {
    return new GltfWriter(Faceting.toShow(top, job, bench, warnings))
        .file(job.title(), Nesting.roots(top, job), job.format() == FileFormat.GLB);
  }
}
