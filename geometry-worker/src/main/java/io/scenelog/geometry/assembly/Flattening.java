package io.scenelog.geometry.assembly;

import static io.scenelog.contracts.error.ErrorCode.TOO_LARGE;
import static io.scenelog.contracts.error.ErrorCode.UNREADABLE_FILE;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.assembly.Product.Component;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.shape.ShapeData;
import io.scenelog.journal.blob.Blobs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Turns a file's tree into one part for each placed product with a shape, and stores the shapes.
 */
public final class Flattening {
  /**
   * Assemblies that repeat each other can make a small file an endless tree, even without parts.
   */
  private static final int MOST_COMPONENTS = 10 * Limits.BODIES;

  /** Nested scales multiply. Below this, what is computed from a placed shape stays finite. */
  private static final double LARGEST_PLACEMENT = 1e18;

  private record Instance(
      String name,
      GroupPath group,
      ShapeData shape,
      Placement placement,
      Appearance look,
      List<Product.Move> moves) {}

  private record Deformed(Shape shape, List<Long> how) {}

  private final String stem;
  private final Workbench bench;
  private final Warnings warnings;
  private final List<Instance> instances = new ArrayList<>();
  private final IdentityHashMap<Product, BlobHash> faceColors = new IdentityHashMap<>();
  private final List<byte[]> faceColorBlobs = new ArrayList<>();

  private final Map<Deformed, ShapeData> deformed = new HashMap<>();
  private int visited;

  private Flattening(String stem, Workbench bench, Warnings warnings) {
    this.stem = stem;
    this.bench = bench;
    this.warnings = warnings;
  }

  /** The parts of a file with these products at its top. */
  public static ReadParts.Result of(
      List<Component> roots, StoredFile file, Workbench bench, Warnings warnings) {
    var flattening = new Flattening(file.stem(), bench, warnings);
    boolean oneAssembly = roots.size() == 1 && !roots.getFirst().product().components().isEmpty();
    Component top =
        oneAssembly
            ? roots.getFirst()
            : new Component(Product.assembly("", roots), Placement.IDENTITY, null);
    flattening.visit(top, GroupPath.ROOT, Placement.IDENTITY, Appearance.DEFAULT.color());
    if (flattening.instances.isEmpty()) {
      throw new Refusal(
          UNREADABLE_FILE,
          "'%s' holds no part with faces. Export it again with solids or surfaces. %s",
          file.name(),
          String.join(" ", warnings.list()));
    }
    List<Part> parts = flattening.store();
    return new ReadParts.Result(
        flattening.nameOf(top.product()),
        parts,
        Moves.store(flattening.instances.stream().map(Instance::moves).toList(), bench.blobs()),
        warnings.list());
  }

  public static Refusal tooManyParts() {
    return new Refusal(
        TOO_LARGE,
        "The file places more than %d parts, which is all that a scene holds. Export a sub-assembly.",
        Limits.BODIES);
  }

  /** An assembly's own shape goes in its group, beside its components. */
  private void visit(Component component, GroupPath group, Placement outer, Rgba inherited) {
    bench.cancellation().check();
    if (++visited > MOST_COMPONENTS || instances.size() > Limits.BODIES) {
      throw tooManyParts();
    }
    Product product = component.product();
    Placement placement = component.placement().then(outer);
    if (!Arrays.stream(placement.rows())
        .allMatch(number -> Math.abs(number) <= LARGEST_PLACEMENT)) {
      throw new Refusal(
          UNREADABLE_FILE,
          "The file is damaged: it scales or moves '%s' beyond any real size. Export it again.",
          nameOf(component.product()));
    }
    Rgba color =
        Objects.requireNonNullElse(
            component.color(), Objects.requireNonNullElse(product.color(), inherited));
    if (product.shape() != null) {
      add(
          new Instance(
              nameOf(product),
              group,
              product.shape(),
              placement,
              look(product, color),
              component.moves()));
    } else if (product.components().isEmpty() && !product.name().isBlank()) {
      warnings.add("These parts have no faces, and were left out", nameOf(product));
    }
    var siblings = new SiblingNames();
    for (Component child : product.components()) {
      boolean leaf = child.product().components().isEmpty();
      visit(
          child,
          leaf ? group : group.child(siblings.distinct(nameOf(child.product()))),
          placement,
          color);
    }
  }

  /** A body's placement never scales or mirrors, so that goes into a shape of its own. */
  private void add(Instance it) {
    if (it.placement().isRigid()) {
      instances.add(it);
      return;
    }
    Stretch.of(it.placement())
        .ifPresentOrElse(
            stretch ->
                instances.add(
                    new Instance(
                        it.name(),
                        it.group(),
                        deformed(it.shape(), stretch),
                        stretch.rigid(),
                        it.look(),
                        it.moves())),
            () -> warnings.add("These parts are scaled to nothing, and were left out", it.name()));
  }

  private ShapeData deformed(ShapeData shape, Stretch stretch) {
    return stretch.deforms()
        ? deformed.computeIfAbsent(
            new Deformed(shape.shape(), stretch.likeness()), _ -> stretch.deform(shape))
        : shape;
  }

  private Appearance look(Product product, Rgba color) {
    BlobHash faces =
        product.faces().isEmpty() ? null : faceColors.computeIfAbsent(product, this::faceColorBlob);
    return new Appearance(color, product.finish().roughness(), product.finish().metallic(), faces);
  }

  private BlobHash faceColorBlob(Product product) {
    faceColorBlobs.add(Json.bytes(new FaceColors(product.faces())));
    return BlobHash.of(faceColorBlobs.getLast());
  }

  private List<Part> store() {
    var distinct = new LinkedHashMap<Shape, ShapeData>();
    instances.forEach(instance -> distinct.putIfAbsent(instance.shape().shape(), instance.shape()));
    Set<Shape> faulty =
        List.copyOf(distinct.values()).parallelStream()
            .filter(ShapeData::isFaulty)
            .map(ShapeData::shape)
            .collect(Collectors.toSet());
    instances.stream()
        .filter(instance -> faulty.contains(instance.shape().shape()))
        .forEach(
            instance ->
                warnings.add(
                    "These parts have faulty shapes, so measurements and booleans on them may be wrong",
                    instance.name()));
    ShapeData.store(distinct.values(), bench.blobs());
    if (!faceColorBlobs.isEmpty()) {
      bench.blobs().putAll(faceColorBlobs, Blobs.Keep.FOR_EVER);
    }
    return instances.parallelStream()
        .map(
            it ->
                new Part(
                    it.name(),
                    it.group(),
                    bench.gauge().place(it.shape(), it.placement()),
                    it.look()))
        .toList();
  }

  private String nameOf(Product product) {
    if (product.name().indexOf('\uFFFD') >= 0) {
      warnings.add(
          "These names are in an old code page instead of UTF-8, so they are garbled",
          product.name());
    }
    // Fixed-width fields leave control characters after a name, which only trim removes.
    String given = product.name().trim().strip();
    String name = given.isEmpty() ? stem : given;
    return name.substring(0, Math.min(name.length(), Limits.NAME_CHARACTERS));
  }
}
