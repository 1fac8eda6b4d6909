package io.scenelog.geometry.assembly;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.BodyKey;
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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the tree of products that a file needs from a scene's parts. {@link Flattening} undoes it.
 */
public final class Nesting {
  /** Files name and colour products, so only parts that agree in all this can share one. */
  private record Likeness(Shape shape, String name, Appearance look) {}

  private record Member(Part part, List<Product.Move> moves) {}

  private final Workbench bench;
  private final Map<Likeness, Product> products = new HashMap<>();

  private Nesting(Workbench bench) {
    this.bench = bench;
  }

  /** The top product: the parts' common group, a lone part at the origin, or else the title. */
  public static Product of(List<Part> parts, WriteParts job, Workbench bench) {
    List<Component> top = new Nesting(bench).components(members(parts, job.animated(), bench), 0);
    boolean standsAlone =
        top.size() == 1
            && top.getFirst().moves().isEmpty()
            && Arrays.equals(top.getFirst().placement().rows(), Placement.IDENTITY.rows());
    return standsAlone ? top.getFirst().product() : Product.assembly(job.title(), top);
  }

  /** For a format that needs no single top: parts that only the title holds together stay apart. */
  public static List<Component> roots(Product top, WriteParts job) {
    return top.shape() == null && top.name().equals(job.title())
        ? top.components()
        : List.of(top.inPlace());
  }

  private static List<Member> members(
      List<Part> parts, WriteParts.@Nullable Animated animated, Workbench bench) {
    if (animated == null) {
      return parts.stream().map(part -> new Member(part, List.of())).toList();
    }
    Map<BodyKey, List<Product.Move>> moves = Moves.byBody(animated.animations(), bench.blobs());
    return IntStream.range(0, parts.size())
        .mapToObj(
            at -> new Member(parts.get(at), moves.getOrDefault(animated.keys().get(at), List.of())))
        .toList();
  }

  private List<Component> components(List<Member> parts, int depth) {
    var components = new ArrayList<Component>();
    var groups = new LinkedHashMap<String, List<Member>>();
    for (Member member : parts) {
      Part part = member.part();
      if (part.group().names().size() == depth) {
        components.add(
            new Component(product(part), part.geometry().placement(), null, member.moves()));
      } else {
        groups.computeIfAbsent(part.group().names().get(depth), _ -> new ArrayList<>()).add(member);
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
        List.of(),
        new Product.Finish(part.look().roughness(), part.look().metallic()));
  }
}
