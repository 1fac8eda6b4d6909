package io.scenelog.geometry.step;

import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.geometry.assembly.Documents;
import io.scenelog.geometry.assembly.Faceted;
import io.scenelog.geometry.assembly.Format;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.Document;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.StepFiles;
import java.nio.file.Path;
import java.util.List;

/** STEP. OCCT reads AP203, AP214 and AP242, and {@link StepWriter} writes the last two. */
public final class StepFormat implements Format {
  @Override
  public List<Product.Component> read(ReadParts job, Workbench bench, Warnings warnings) {
    StoredFile stored = job.input().file();
    Path file = bench.blobs().file(stored.blob());
    int start = StepText.checkWhole(file, stored.name());
    try (var scope = new Scope()) {
      var document = new Document(scope);
      StepFiles.Notes notes = StepFiles.read(document, file, start);
      if (!notes.fault().isEmpty()) {
        warnings.add(
            "The file is damaged, so some of it may be missing. The first fault", notes.fault());
      }
      notes
          .externalFiles()
          .forEach(
              name ->
                  warnings.add(
                      "Parts kept in other files were left out; export the assembly as one file to get them",
                      name.substring(name.lastIndexOf('/') + 1)));
      if (!StepText.isUtf8(file)) {
        warnings.add(
            "The file has text in an old code page instead of UTF-8 or STEP's escapes, so some names may be garbled. Export it again with Unicode names.");
      }
      return Documents.read(document, warnings).stream()
          .map(root -> inAuthorsWords(root, notes.loneProductId()))
          .toList();
    }
  }

  @Override
  public byte[] write(Product top, WriteParts job, Workbench bench, Warnings warnings) {
    Product faceted = Faceted.tree(top, warnings);
    return StepWriter.file(faceted, StepShapes.of(faceted, warnings));
  }

  /**
   * A product has an id and a name, and programs differ in which holds the author's title. The name
   * is taken, unless only the id has letters beyond ASCII, which no generated part number has.
   */
  private static Product.Component inAuthorsWords(Product.Component root, String id) {
    Product product = root.product();
    boolean titledById = !StepText.isAscii(id) && StepText.isAscii(product.name());
    return titledById ? root.of(product.named(id)) : root;
  }
}
