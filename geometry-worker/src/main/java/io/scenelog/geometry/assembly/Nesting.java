package io.scenelog.geometry.assembly;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.assembly.Product.Component;
import io.scenelog.geometry.job.Workbench;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds the tree of products that a file needs from a scene's parts. {@link Flattening} undoes it.
 */
public final class Nesting {
  /** Files name and colour products, so only parts that agree in all this can share one. */
  private record Likeness(Shape shape, String name, Appearance look) {}

  private final Workbench bench;
  private final Map<Likeness, Product> products = new HashMap<>();

  private Nesting(Workbench bench) {
    this.bench = bench;
  }

  /** The top product: the parts' common group, a lone part at the origin, or else the title. */
  public static Product of(WriteParts job, Workbench bench) {
    List<Component> top = new Nesting(bench).components(job.parts(), 0);
    boolean standsAlone =
        top.size() == 1
            && Arrays.equals(top.getFirst().placement().rows(), Placement.IDENTITY.rows());
    return standsAlone ? top.getFirst().product() : Product.assembly(job.title(), top);
  }

  private List<Component> components(List<Part> parts, int depth) {
    var components = new ArrayList<Component>();
    var groups = new LinkedHashMap<String, List<Part>>();
    for (Part part : parts) {
      if (part.group().names().size() == depth) {
        components.add(new Component(product(part), part.geometry().placement(), null));
      } else {
        groups.computeIfAbsent(part.group().names().get(depth), _ -> new ArrayList<>()).add(part);
      }
    }
    var siblings = new SiblingNames();
    groups.forEach(
        (group, members) ->
            components.add(
                new Component(
                    Product.assembly(siblings.original(group), components(members, depth + 1)),
                    Placement.IDENTITY,
                    null)));
    return components;
  }

  private Product product(Part part) {
    return products.computeIfAbsent(
        new Likeness(part.geometry().shape(), part.name(), part.appearance()), this::product);
  }

  private Product product(Likeness part) {
    BlobHash faces = part.look().faceColors();
    Rgba color = part.look().color();
    return new Product(
        part.name(),
        bench.load(part.shape()),
        color.equals(Appearance.DEFAULT.color()) ? null : color,
        faces == null
            ? List.of()
            : Json.read(bench.blobs().read(faces), FaceColors.class).patches(),
        List.of());
  }
}
