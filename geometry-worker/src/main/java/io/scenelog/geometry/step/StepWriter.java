package io.scenelog.geometry.step;

import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.kernel.StepShape;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Writes each product once, with its shape, and then the places where it is used. */
final class StepWriter {
  /** In millimetres, for an assembly, which has no points of its own. */
  private static final double EXACT = 1e-7;

  /** What a use of a product refers to. */
  private record Written(String definition, String representation, String origin) {}

  private record Kind(String representation, List<String> bodies) {}

  private final Entities out = new Entities();
  private final Styles styles = new Styles(out);
  private final IdentityHashMap<Product, Written> written = new IdentityHashMap<>();
  private final Map<Shape, StepShape> shapes;
  private final Schema schema;
  private final String productContext;
  private final String definitionContext;
  private final List<String> units;
  private int uses;

  private StepWriter(Map<Shape, StepShape> shapes) {
    this.shapes = shapes;
    schema =
        shapes.values().stream().anyMatch(it -> it.meshes().length > 0)
            ? Schema.AP242
            : Schema.AP214;
    String application = schema.writeContext(out);
    productContext = out.add("PRODUCT_CONTEXT('',?,'mechanical')", application);
    definitionContext =
        out.add("PRODUCT_DEFINITION_CONTEXT('part definition',?,'design')", application);
    units =
        List.of(
            out.add("(LENGTH_UNIT() NAMED_UNIT(*) SI_UNIT(.MILLI.,.METRE.))"),
            out.add("(NAMED_UNIT(*) PLANE_ANGLE_UNIT() SI_UNIT($,.RADIAN.))"),
            out.add("(NAMED_UNIT(*) SI_UNIT($,.STERADIAN.) SOLID_ANGLE_UNIT())"));
  }

  static byte[] file(Product top, Map<Shape, StepShape> shapes) {
    var writer = new StepWriter(shapes);
    writer.product(top);
    return writer.out.between(
        writer.schema.head(StepText.quoted(top.name())), "ENDSEC;\nEND-ISO-10303-21;\n");
  }

  private Written product(Product product) {
    Written known = written.get(product);
    if (known != null) {
      return known;
    }
    String name = StepText.quoted(product.name());
    String entity = out.add("PRODUCT(?,?,'',(?))", name, name, productContext);
    out.add("PRODUCT_RELATED_PRODUCT_CATEGORY('part',$,(?))", entity);
    String definition =
        out.add(
            "PRODUCT_DEFINITION('design','',?,?)",
            out.add("PRODUCT_DEFINITION_FORMATION('','',?)", entity),
            definitionContext);
    String origin = axes(Placement.IDENTITY);
    List<String> places = product.components().stream().map(it -> axes(it.placement())).toList();
    String representation =
        product.shape() == null
            ? representation("SHAPE_REPRESENTATION", origin, places, context(EXACT))
            : part(product, origin);
    out.add(
        "SHAPE_DEFINITION_REPRESENTATION(?,?)",
        out.add("PRODUCT_DEFINITION_SHAPE('','',?)", definition),
        representation);
    var made = new Written(definition, representation, origin);
    for (int at = 0; at < places.size(); at++) {
      use(product.components().get(at).product(), made, places.get(at));
    }
    written.put(product, made);
    return made;
  }

  /** A representation holds bodies of one kind, so a part with several has one for each. */
  private String part(Product product, String origin) {
    StepShape shape = Objects.requireNonNull(shapes.get(product.requireShape().shape()));
    Entities.Included included = out.include(shape);
    String context = context(shape.uncertainty());
    List<Kind> kinds =
        Stream.of(
                new Kind("ADVANCED_BREP_SHAPE_REPRESENTATION", included.references(shape.solids())),
                new Kind(
                    "MANIFOLD_SURFACE_SHAPE_REPRESENTATION", included.references(shape.sheets())),
                new Kind("TESSELLATED_SHAPE_REPRESENTATION", included.references(shape.meshes())))
            .filter(kind -> !kind.bodies().isEmpty())
            .toList();
    styles.paint(
        product,
        included,
        kinds.stream().flatMap(kind -> kind.bodies().stream()).toList(),
        context);
    List<String> each =
        kinds.stream()
            .map(kind -> representation(kind.representation(), origin, kind.bodies(), context))
            .toList();
    if (each.size() == 1) {
      return each.getFirst();
    }
    String whole = representation("SHAPE_REPRESENTATION", origin, List.of(), context);
    each.forEach(one -> out.add("SHAPE_REPRESENTATION_RELATIONSHIP('','',?,?)", whole, one));
    return whole;
  }

  private void use(Product product, Written assembly, String place) {
    Written child = product(product);
    String usage =
        out.add(
            "NEXT_ASSEMBLY_USAGE_OCCURRENCE('?',?,'',?,?,$)",
            ++uses,
            StepText.quoted(product.name()),
            assembly.definition(),
            child.definition());
    String relation =
        out.add(
            "(REPRESENTATION_RELATIONSHIP('','',?,?) REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION(?) SHAPE_REPRESENTATION_RELATIONSHIP())",
            child.representation(),
            assembly.representation(),
            out.add("ITEM_DEFINED_TRANSFORMATION('','',?,?)", child.origin(), place));
    out.add(
        "CONTEXT_DEPENDENT_SHAPE_REPRESENTATION(?,?)",
        relation,
        out.add("PRODUCT_DEFINITION_SHAPE('','',?)", usage));
  }

  private String representation(String kind, String origin, List<String> items, String context) {
    return out.add(
        "?('',?,?)", kind, Stream.concat(Stream.of(origin), items.stream()).toList(), context);
  }

  private String context(double uncertainty) {
    return out.add(
        "(GEOMETRIC_REPRESENTATION_CONTEXT(3) GLOBAL_UNCERTAINTY_ASSIGNED_CONTEXT((?)) GLOBAL_UNIT_ASSIGNED_CONTEXT(?) REPRESENTATION_CONTEXT('','3D'))",
        out.add(
            "UNCERTAINTY_MEASURE_WITH_UNIT(LENGTH_MEASURE(?),?,'distance_accuracy_value','')",
            uncertainty,
            units.getFirst()),
        units);
  }

  private String axes(Placement placement) {
    return out.add(
        "AXIS2_PLACEMENT_3D('',?,?,?)",
        out.add("CARTESIAN_POINT('',?)", placement.origin()),
        out.add("DIRECTION('',?)", placement.z()),
        out.add("DIRECTION('',?)", placement.x()));
  }
}
