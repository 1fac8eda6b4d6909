package io.scenelog.geometry.assembly;

import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.geometry.job.Workbench;
import java.util.List;

/** A file format, as the way between its bytes and a tree of products in millimetres with Z up. */
public interface Format {
  /** The products at the top of the file. A file that cannot be read is {@code unreadable_file}. */
  List<Product.Component> read(ReadParts job, Workbench bench, Warnings warnings);

  byte[] write(Product top, WriteParts job, Workbench bench, Warnings warnings);
}
