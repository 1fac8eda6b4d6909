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
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.assembly.Product.Component;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.kernel.Transforms;
import io.scenelog.geometry.shape.ShapeData;
import io.scenelog.journal.blob.Blobs;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Turns a file's tree into one part for each placed product with a shape, and stores the shapes.
 */
public final class Flattening {
  /** How far the axes of a rigid placement may be from a right-handed set of unit vectors. */
  private static final double RIGID = 1e-9;

  private record Instance(
      String name, GroupPath group, ShapeData shape, Placement placement, Appearance look) {}

  private final String stem;
  private final Workbench bench;
  private final Warnings warnings;
  private final List<Instance> instances = new ArrayList<>();
  private final IdentityHashMap<Product, BlobHash> faceColors = new IdentityHashMap<>();
  private final List<byte[]> faceColorBlobs = new ArrayList<>();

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
    return new ReadParts.Result(flattening.nameOf(top.product()), parts, warnings.list());
  }

  /** An assembly's own shape goes in its group, beside its components. */
  private void visit(Component component, GroupPath group, Placement outer, Rgba inherited) {
    bench.cancellation().check();
    Product product = component.product();
    Placement placement = component.placement().then(outer);
    Rgba color =
        Objects.requireNonNullElse(
            component.color(), Objects.requireNonNullElse(product.color(), inherited));
    if (product.shape() != null) {
      add(nameOf(product), group, product.shape(), placement, look(product, color));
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

  private void add(
      String name, GroupPath group, ShapeData shape, Placement placement, Appearance look) {
    if (instances.size() == Limits.BODIES) {
      throw new Refusal(
          TOO_LARGE,
          "The file places more than %d parts, which is all that a scene holds. Export a sub-assembly.",
          Limits.BODIES);
    }
    instances.add(
        rigid(placement)
            ? new Instance(name, group, shape, placement, look)
            : new Instance(
                name,
                group,
                reshaped(shape, placement),
                Placement.translation(placement.origin()),
                look));
  }

  private Appearance look(Product product, Rgba color) {
    BlobHash faces =
        product.faces().isEmpty() ? null : faceColors.computeIfAbsent(product, this::faceColorBlob);
    return new Appearance(
        color, Appearance.DEFAULT.roughness(), Appearance.DEFAULT.metallic(), faces);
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
            .filter(Flattening::faulty)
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
    String name = product.name().isBlank() ? stem : product.name().strip();
    return name.substring(0, Math.min(name.length(), Limits.NAME_CHARACTERS));
  }

  private static boolean faulty(ShapeData data) {
    return data.shape().kind() != BodyKind.MESH && !data.inspect(ShapeProperties::valid);
  }

  private static boolean rigid(Placement p) {
    return p.x().cross(p.y()).distance(p.z()) < RIGID
        && p.y().cross(p.z()).distance(p.x()) < RIGID
        && Math.abs(p.y().length() - 1) < RIGID;
  }

  /** A body's placement never scales or mirrors, so that goes into a shape of its own. */
  private static ShapeData reshaped(ShapeData shape, Placement p) {
    double[] rows = new Placement(p.x(), p.y(), p.z(), Vec3.ZERO).rows();
    return shape.inspect(brep -> ShapeData.of(Transforms.copied(brep, rows)));
  }
}
