package io.scenelog.geometry.exchange;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.geometry.assembly.Flattening;
import io.scenelog.geometry.assembly.Format;
import io.scenelog.geometry.assembly.Nesting;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.step.StepFormat;
import io.scenelog.journal.blob.Blobs;

/** Imports and exports. */
public final class Exchange {
  private Exchange() {}

  private static Format format(FileFormat format) {
    return switch (format) {
      case STEP -> new StepFormat();
    };
  }

  public static ReadParts.Result read(ReadParts job, Workbench bench) {
    var warnings = new Warnings();
    return Flattening.of(
        format(job.format()).read(job, bench, warnings), job.input().file(), bench, warnings);
  }

  public static WriteParts.Result write(WriteParts job, Workbench bench) {
    Refusal.check(
        !job.parts().isEmpty(), "There are no bodies to export. Add or import one first.");
    var warnings = new Warnings();
    byte[] file = format(job.format()).write(Nesting.of(job, bench), job, bench, warnings);
    return new WriteParts.Result(
        bench.blobs().put(file, Blobs.Keep.CACHED), file.length, warnings.list());
  }
}
