package io.scenelog.geometry.threemf;

import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.geometry.assembly.Format;
import io.scenelog.geometry.assembly.Nesting;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.meshfile.Faceting;
import io.scenelog.geometry.source.Source;
import java.io.IOException;
import java.util.List;
import java.util.zip.ZipFile;

/** 3MF, with its colours and with the production extension, by which slicers split a model up. */
public final class ThreeMfFormat implements Format {
  @Override
  public List<Product.Component> read(ReadParts job, Workbench bench, Warnings warnings) {
    try (var source = new Source(job.input().file(), bench.blobs())) {
      try (var zip = new ZipFile(bench.blobs().file(job.input().file().blob()).toFile())) {
        return new ThreeMfReader(new Archive(zip, source), source, warnings).build();
      } catch (IOException e) {
        throw source.head(2).equals("PK")
            ? source.unreadable("is cut short or damaged: %s", String.valueOf(e.getMessage()))
            : source.unreadable("is not 3MF, which is a ZIP archive");
      }
    }
  }

  @Override
  public byte[] write(Product top, WriteParts job, Workbench bench, Warnings warnings) {

    return new ThreeMfWriter(Faceting.toMake(top, job, bench, warnings))
        .archive(Nesting.roots(top, job));
  }
}
