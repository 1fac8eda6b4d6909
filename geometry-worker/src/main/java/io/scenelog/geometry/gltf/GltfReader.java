package io.scenelog.geometry.gltf;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.assembly.Flattening;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.SiblingNames;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.job.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a part of each node with a mesh, and an assembly of each named node above such nodes. */
final class GltfReader {
  private final GltfFile file;
  private final NodeTree tree;
  private final Warnings warnings;
  private final Cancellation cancellation;
  private final Map<Integer, Product> meshes = new HashMap<>();
  private final List<AnimationReader> animations = new ArrayList<>();
  private int placed;

  GltfReader(GltfFile file, Cancellation cancellation, Warnings warnings) {
    this.file = file;
    this.cancellation = cancellation;
    this.warnings = warnings;
    tree = new NodeTree(file);
    var names = new SiblingNames();
    for (Gltf.Animation animation : file.json().animations()) {
      String name =
          animation.name().isBlank()
              ? "Animation " + (animations.size() + 1)
              : animation.name().strip();
      animations.add(new AnimationReader(file, tree, animation, names.distinct(name), warnings));
    }
  }

  List<Product.Component> roots() {
    List<Product.Component> roots = components(tree.roots(), "");
    if (!file.json().textures().isEmpty()) {
      warnings.add("Textures were left out, so parts have only their materials' base colours.");
    }
    if (file.json().scenes().size() > 1) {
      warnings.add("The file has several scenes. Only its main one was read.");
    }
    animations.stream()
        .filter(animation -> animation.keyframeCount() == 0)
        .forEach(
            animation ->
                warnings.add("These animations move no part, and were left out", animation.name()));
    return roots;
  }

  /** Parts carry their whole placement, so an assembly has none, and one without a name can go. */
  private List<Product.Component> components(List<Integer> nodes, String nameAbove) {
    var components = new ArrayList<Product.Component>();
    for (int index : nodes) {
      cancellation.check();
      Gltf.Node node = tree.node(index);
      List<Product.Component> inside =
          components(node.children(), node.name().isBlank() ? nameAbove : node.name());
      if (node.mesh() != null) {
        components.addAll(parts(index, node.mesh(), nameAbove));
      }
      if (node.name().isBlank()) {
        components.addAll(inside);
      } else if (!inside.isEmpty()) {
        components.add(Product.assembly(node.name(), inside).inPlace());
      }
    }
    return components;
  }

  private List<Product.Component> parts(int index, int mesh, String nameAbove) {
    Gltf.Node node = tree.node(index);
    Skinning skinning = node.skin() == null ? null : new Skinning(file, tree, node.skin());
    Product read =
        skinning == null
            ? meshes.computeIfAbsent(mesh, _ -> MeshReader.read(file, mesh, null, warnings))
            : MeshReader.read(file, mesh, skinning, warnings);
    Product product =
        read.named(
            Stream.of(node.name(), read.name(), nameAbove)
                .filter(name -> !name.isBlank())
                .findFirst()
                .orElse(""));
    if (skinning != null) {
      warnings.add(
          "Skins were left out, so each of these parts keeps its shape and follows one joint",
          product.name());
      return List.of(
          new Product.Component(product, Placement.IDENTITY, null, moves(skinning.mainJoint())));
    }
    List<Product.Move> moves = moves(index);
    List<Placement> copies = copies(node);
    placed += copies.size();
    if (placed > Limits.BODIES) {
      throw Flattening.tooManyParts();
    }
    return copies.stream()
        .map(
            copy ->
                new Product.Component(
                    product, Conventions.placementIn(copy.then(tree.rest(index))), null, moves))
        .toList();
  }

  private List<Product.Move> moves(int node) {
    List<Product.Move> moves =
        animations.stream().flatMap(animation -> animation.moveOf(node).stream()).toList();
    if (animations.stream().mapToLong(AnimationReader::keyframeCount).sum()
        > Limits.KEYFRAMES_IN_FILE) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "The file's animations need more than %d keyframes. Export it with fewer animations.",
          Limits.KEYFRAMES_IN_FILE);
    }
    return moves;
  }

  /** A node shows its mesh once, unless it lists places to repeat it in. */
  private List<Placement> copies(Gltf.Node node) {
    if (node.extensions() == null || node.extensions().instancing() == null) {
      return List.of(Placement.IDENTITY);
    }
    Map<String, Integer> accessors = node.extensions().instancing().attributes();
    double[] shifts = column(accessors.get("TRANSLATION"), 3);
    double[] turns = column(accessors.get("ROTATION"), 4);
    double[] scales = column(accessors.get("SCALE"), 3);
    int count =
        Math.min(
            Limits.BODIES + 1,
            Math.max(turns.length / 4, Math.max(shifts.length, scales.length) / 3));
    return IntStream.range(0, count)
        .mapToObj(
            copy ->
                (4 * copy < turns.length
                        ? Quaternion.of(Arrays.copyOfRange(turns, 4 * copy, 4 * copy + 4))
                        : Quaternion.NONE)
                    .placement(
                        3 * copy < scales.length ? Vec3.at(scales, 3 * copy) : new Vec3(1, 1, 1),
                        3 * copy < shifts.length ? Vec3.at(shifts, 3 * copy) : Vec3.ZERO))
        .toList();
  }

  private double[] column(@Nullable Integer accessor, int width) {
    return accessor == null ? new double[0] : file.read(accessor, width);
  }
}
