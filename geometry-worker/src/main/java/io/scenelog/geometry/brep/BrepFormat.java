package io.scenelog.geometry.brep;

import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.assembly.Documents;
import io.scenelog.geometry.assembly.Faceted;
import io.scenelog.geometry.assembly.Format;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.BrepBytes;
import io.scenelog.geometry.kernel.Document;
import io.scenelog.geometry.kernel.Facets;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.Transforms;
import io.scenelog.geometry.shape.ShapeData;
import io.scenelog.geometry.source.Source;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads text and binary BREP, and writes text. A file holds one shape, with no names or colours.
 */
public final class BrepFormat implements Format {
  private static final int HEAD_BYTES = 200;

  /** A text file ends by naming its top shape and where that lies. */
  private static final Pattern ENDING = Pattern.compile("\\*\\s+[-+ie]1 \\d+\\s*(0\\s*)?$");

  @Override
  public List<Product.Component> read(ReadParts job, Workbench bench, Warnings warnings) {
    try (var source = new Source(job.input().file(), bench.blobs());
        var scope = new Scope()) {
      boolean binary = source.head(HEAD_BYTES).contains("Open CASCADE Topology V");
      var document = new Document(scope);
      document.addPart(
          "",
          BrepBytes.openFile(
              scope,
              binary ? bench.blobs().read(job.input().file().blob()) : text(source),
              binary));
      return Documents.read(document, warnings);
    }
  }

  @Override
  public byte[] write(Product top, WriteParts job, Workbench bench, Warnings warnings) {
    try (var scope = new Scope()) {
      var opened = new HashMap<Shape, Brep>();
      var placed = new ArrayList<Brep>();
      Faceted.tree(top, warnings)
          .eachPart(
              Placement.IDENTITY,
              (part, placement) -> {
                ShapeData shape = part.requireShape();
                placed.add(
                    Transforms.located(
                        opened.computeIfAbsent(shape.shape(), _ -> Faceted.open(shape, scope)),
                        placement));
              });
      return BrepBytes.text(
          placed.size() == 1 ? placed.getFirst() : Facets.compound(scope, placed));
    }
  }

  private static byte[] text(Source source) {
    if (!source.head(HEAD_BYTES).contains("CASCADE Topology V")) {
      throw source.unreadable("is not BREP: it does not start with 'CASCADE Topology'");
    }
    String text = source.plainLines().strip() + "\n";
    if (!ENDING.matcher(text).find(Math.max(0, text.length() - HEAD_BYTES))) {
      throw source.unreadable(
          "is cut short: it ends after %d bytes, without its top shape", source.size());
    }
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }
}
