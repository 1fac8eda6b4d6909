package io.scenelog.geometry.assembly;

import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.assembly.Product.Component;
import io.scenelog.geometry.kernel.Document;
import io.scenelog.geometry.kernel.DocumentContents;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.shape.ShapeData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Carries products to and from the documents that OCCT's readers and writers work on. */
public final class Documents {
  private Documents() {}

  /** The products at the top of a document. */
  public static List<Component> read(Document document, Warnings warnings) {
    DocumentContents contents = DocumentContents.of(document);
    var products = new ArrayList<Product>();
    for (DocumentContents.Listed listed : contents.products()) {
      products.add(product(listed, components(listed.components(), products), warnings));
    }
    return components(contents.roots(), products);
  }

  public static void paint(Document document, int number, Product product) {
    if (product.color() != null) {
      document.paint(number, product.color());
    }
    product.faces().forEach(patch -> document.paint(number, patch));
  }

  private static List<Component> components(
      List<DocumentContents.Placed> placed, List<Product> products) {
    return placed.stream()
        .map(
            it ->
                new Component(
                    products.get(it.product()),
                    Placement.ofRows(it.rows()),
                    it.color().orElse(null)))
        .toList();
  }

  /**
   * A product that has both surfaces and bare triangles gets the triangles as a part of their own.
   */
  private static Product product(
      DocumentContents.Listed listed, List<Component> components, Warnings warnings) {
    if (listed.tessellated().isEmpty()) {
      return surfaces(listed, components);
    }
    Product mesh = triangles(listed, warnings);
    return listed.shape() == null && components.isEmpty()
        ? mesh
        : surfaces(listed, Stream.concat(components.stream(), Stream.of(mesh.inPlace())).toList());
  }

  private static Product surfaces(DocumentContents.Listed listed, List<Component> components) {
    var facesByColor = new LinkedHashMap<Optional<Rgba>, IntStream.Builder>();
    for (int face = 0; face < listed.faceColors().size(); face++) {
      facesByColor
          .computeIfAbsent(
              listed.faceColors().get(face).or(listed::color), _ -> IntStream.builder())
          .add(face);
    }
    return new Product(
            listed.name(),
            listed.shape() == null
                ? null
                : ShapeData.of(listed.shape()).knownValid(listed.knownValid()),
            null,
            List.of(),
            components)
        .painted(listed.color(), facesByColor);
  }

  private static Product triangles(DocumentContents.Listed listed, Warnings warnings) {
    var part = new MeshPart();
    for (DocumentContents.Tessellated face : listed.tessellated()) {
      part.add(
          new TriangleMesh(face.positions(), face.triangles()),
          face.color().or(listed::color).orElse(null));
    }
    return part.product(listed.name(), warnings);
  }
}
