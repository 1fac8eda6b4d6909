package io.scenelog.geometry.iges;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.assembly.Documents;
import io.scenelog.geometry.assembly.Faceted;
import io.scenelog.geometry.assembly.Format;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.Document;
import io.scenelog.geometry.kernel.IgesFiles;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.Transforms;
import io.scenelog.geometry.source.Source;
import io.scenelog.journal.blob.Blobs;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** IGES through OCCT. Loose faces come in as one surface, as they are; solids go out as solids. */
public final class IgesFormat implements Format {
  /** Column 73 names a line's section. */
  private static final Pattern FIRST_LINE = Pattern.compile("[^\\n]{72}[SGF]");

  private static final Pattern LAST_LINE = Pattern.compile("S *\\d+ *G *\\d+ *D *\\d+ *P *\\d+");
  private static final Pattern LINE = Pattern.compile("(?s)|.*S *\\d+|.{0,72}[GDP] *\\d+");
  private static final int TAIL_CHARACTERS = 1000;

  @Override
  public List<Product.Component> read(ReadParts job, Workbench bench, Warnings warnings) {
    try (var source = new Source(job.input().file(), bench.blobs());
        var scope = new Scope()) {
      String text = source.plainLines();
      if (!FIRST_LINE.matcher(text).lookingAt()) {
        throw source.unreadable("is not IGES: its first line does not name a section in column 73");
      }
      Matcher closing = LAST_LINE.matcher(text);
      if (!closing.find(Math.max(0, text.length() - TAIL_CHARACTERS))) {
        throw source.unreadable(
            "is cut short: it ends after %d bytes, without its closing line", source.size());
      }
      checkColumns(text.substring(0, closing.start()), source);
      var document = new Document(scope);
      // OCCT reads IGES only from a file.
      IgesFiles.read(
          document,
          bench
              .blobs()
              .file(
                  bench
                      .blobs()
                      .put(text.getBytes(StandardCharsets.ISO_8859_1), Blobs.Keep.CACHED)));
      return Documents.read(document, warnings);
    }
  }

  /** OCCT misreads a line that is out of its columns, or ends the process. */
  private static void checkColumns(String text, Source source) {
    long good = text.lines().takeWhile(LINE.asMatchPredicate()).count();
    if (good < text.lines().count()) {
      throw source.unreadable(
          "is damaged: line %d does not have its section and number in columns 73 to 80", good + 1);
    }
  }

  @Override
  public byte[] write(Product top, WriteParts job, Workbench bench, Warnings warnings) {
    Product faceted =
        Faceted.tree(
            top,
            Limits.IGES_FACETS,
            product -> {
              throw new Refusal(
                  ErrorCode.TOO_LARGE,
                  "IGES needs a face for each triangle, and '%s' has more than %d. Export it as step, or in a mesh format.",
                  product.name(),
                  Limits.IGES_FACETS);
            });
    try (var scope = new Scope()) {
      var document = new Document(scope);
      // OCCT names and colours only what stands in the file by itself, so each instance is a copy.
      faceted.eachPart(
          Placement.IDENTITY,
          (part, placement) -> {
            bench.cancellation().check();
            String name = part.name().replaceAll("[^ -~]", "_");
            if (!name.equals(part.name())) {
              warnings.add(
                  "IGES holds only ASCII, so other letters became '_' in these names", part.name());
            }
            Documents.paint(
                document,
                document.addPart(
                    name, Transforms.copied(part.requireShape().open(scope), placement.rows())),
                part);
          });
      return IgesFiles.write(document);
    }
  }
}
