package io.scenelog.geometry.assembly;

import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.assembly.Product.Component;
import io.scenelog.geometry.kernel.Document;
import io.scenelog.geometry.kernel.DocumentContents;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.shape.ShapeData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Carries products to and from the documents that OCCT's readers and writers work on. */
public final class Documents {
  private Documents() {}

  /** The products at the top of a document. */
  public static List<Component> read(Document document) {
    DocumentContents contents = DocumentContents.of(document);
    var products = new ArrayList<Product>();
    for (DocumentContents.Listed listed : contents.products()) {
      products.add(product(listed, components(listed.components(), products)));
    }
    return components(contents.roots(), products);
  }

  /** A document of a tree from {@link Nesting}, with its names spelt as the format needs them. */
  public static Document write(Scope scope, Product top, UnaryOperator<String> spelling) {
    var document = new Document(scope);
    add(document, top, spelling, new IdentityHashMap<>());
    return document;
  }

  private static int add(
      Document document,
      Product product,
      UnaryOperator<String> spelling,
      IdentityHashMap<Product, Integer> added) {
    Integer known = added.get(product);
    if (known != null) {
      return known;
    }
    String name = spelling.apply(product.name());
    int number =
        product.shape() == null
            ? document.addAssembly(name)
            : document.addPart(name, product.shape().open(document.scope()));
    if (product.color() != null) {
      document.paint(number, product.color());
    }
    product.faces().forEach(patch -> document.paint(number, patch));
    for (Component child : product.components()) {
      document.place(
          number,
          add(document, child.product(), spelling, added),
          spelling.apply(child.product().name()),
          child.placement());
    }
    added.put(product, number);
    return number;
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

  private static Product product(DocumentContents.Listed listed, List<Component> components) {
    var facesByColor = new LinkedHashMap<Optional<Rgba>, List<Integer>>();
    for (int face = 0; face < listed.faceColors().size(); face++) {
      Optional<Rgba> color = listed.faceColors().get(face).or(listed::color);
      facesByColor.computeIfAbsent(color, _ -> new ArrayList<>()).add(face);
    }
    Optional<Rgba> color = mainColor(listed.color(), facesByColor);
    facesByColor.remove(color);
    return new Product(
        listed.name(),
        listed.shape() == null ? null : ShapeData.of(listed.shape()),
        color.orElse(null),
        facesByColor.entrySet().stream()
            .map(
                entry ->
                    new FaceColors.Patch(
                        entry.getKey().orElse(Appearance.DEFAULT.color()), entry.getValue()))
            .toList(),
        components);
  }

  /** The product's own colour if any face shows it, and otherwise that of most of its faces. */
  private static Optional<Rgba> mainColor(
      Optional<Rgba> own, Map<Optional<Rgba>, List<Integer>> facesByColor) {
    if (own.isPresent() && facesByColor.containsKey(own)) {
      return own;
    }
    return facesByColor.entrySet().stream()
        .max(Comparator.comparingInt(entry -> entry.getValue().size()))
        .map(Map.Entry::getKey)
        .orElse(own);
  }
}
