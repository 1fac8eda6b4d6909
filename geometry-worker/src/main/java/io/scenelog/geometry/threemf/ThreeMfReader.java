package io.scenelog.geometry.threemf;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.source.Source;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Follows an archive's build items to its objects, through whichever entries hold them. */
final class ThreeMfReader {
  static final String RELATIONSHIPS = "_rels/.rels";
  static final String USUAL_MODEL = "/3D/3dmodel.model";

  /** Where slicers keep the names of objects. */
  private static final List<String> SETTINGS =
      List.of("Metadata/model_settings.config", "Metadata/Slic3r_PE_model.config");

  private final Archive archive;
  private final Source source;
  private final Warnings warnings;
  private final Map<String, ModelPart> models = new HashMap<>();
  private final IdentityHashMap<ModelPart.Definition, Product> products = new IdentityHashMap<>();

  /** The objects around the one being read. */
  private final Set<ModelPart.Definition> open = Collections.newSetFromMap(new IdentityHashMap<>());

  private final Map<String, String> slicerNames = new HashMap<>();
  private String rootPath = USUAL_MODEL;
  private String unnamedObject = "";

  ThreeMfReader(Archive archive, Source source, Warnings warnings) {
    this.archive = archive;
    this.source = source;
    this.warnings = warnings;
  }

  List<Product.Component> build() {
    if (archive.has(RELATIONSHIPS)) {
      archive.visit(
          RELATIONSHIPS,
          element -> {
            if (ModelPart.attribute(element, "Type", "").endsWith("/3dmodel")) {
              rootPath = ModelPart.attribute(element, "Target", USUAL_MODEL);
            }
          });
    }
    SETTINGS.stream().filter(archive::has).forEach(this::readNames);
    return model(rootPath).items().stream().map(this::component).toList();
  }

  private void readNames(String path) {
    archive.visit(
        path,
        element -> {
          if (element.getLocalName().equals("object")) {
            unnamedObject = ModelPart.attribute(element, "id", "");
          } else if (ModelPart.attribute(element, "key", "").equals("name")) {
            slicerNames.putIfAbsent(unnamedObject, ModelPart.attribute(element, "value", ""));
          }
        });
  }

  private ModelPart model(String path) {
    return models.computeIfAbsent(
        Archive.key(path), _ -> new ModelPart(archive, path, source, warnings));
  }

  private Product.Component component(ModelPart.Use use) {
    int depth = open.size();
    if (depth > Limits.TREE_DEPTH) {
      throw GroupPath.tooDeep();
    }
    ModelPart.Definition object = model(use.path()).object(use.objectId());
    Product product = products.get(object);
    if (product == null) {
      if (!open.add(object)) {
        throw source.unreadable("is damaged: object %s contains itself", use.objectId());
      }
      String name =
          object.name().isBlank() && depth == 0
              ? slicerNames.getOrDefault(use.objectId(), "")
              : object.name();
      product =
          object.components().isEmpty()
              ? object.mesh().product(name, warnings)
              : Product.assembly(name, object.components().stream().map(this::component).toList());
      products.put(object, product);
      open.remove(object);
    }
    return unwrapped(product, use.placement());
  }

  /** Slicers wrap each mesh in an object of its own, which is no assembly to the author. */
  private static Product.Component unwrapped(Product product, Placement placement) {
    if (product.components().size() == 1) {
      Product.Component only = product.components().getFirst();
      if (only.product().name().isBlank() || product.name().isBlank()) {
        String name = product.name().isBlank() ? only.product().name() : product.name();
        return new Product.Component(
            only.product().named(name), only.placement().then(placement), null);
      }
    }
    return new Product.Component(product, placement, null);
  }
}
