package io.scenelog.geometry.gltf;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The nodes of a file's scene, and where they lie in the file's coordinates. */
final class NodeTree {
  static final int NO_PARENT = -1;

  private final GltfFile file;
  private final int[] parents;
  private final Map<Integer, Placement> rest = new HashMap<>();

  NodeTree(GltfFile file) {
    this.file = file;
    parents = new int[file.json().nodes().size()];
    Arrays.fill(parents, NO_PARENT);
    for (int node = 0; node < parents.length; node++) {
      for (int child : node(node).children()) {
        if (parents[file.index(child, parents.length, "node")] != NO_PARENT) {
          throw file.source().unreadable("is damaged: node %d has two parents", child);
        }
        parents[child] = node;
      }
    }
    IntStream.range(0, parents.length)
        .filter(node -> parents[node] == NO_PARENT)
        .forEach(root -> settle(root, Placement.IDENTITY, 0));
    if (rest.size() < parents.length) {
      throw file.source().unreadable("is damaged: a node contains itself");
    }
  }

  /** Sixteen numbers, column by column. */
  static Placement matrix(double[] values, int at) {
    return new Placement(
        Vec3.at(values, at),
        Vec3.at(values, at + 4),
        Vec3.at(values, at + 8),
        Vec3.at(values, at + 12));
  }

  List<Integer> roots() {
    Gltf json = file.json();
    return json.scenes().isEmpty()
        ? IntStream.range(0, parents.length)
            .filter(node -> parents[node] == NO_PARENT)
            .boxed()
            .toList()
        : file
            .at(json.scenes(), Objects.requireNonNullElse(json.scene(), 0), "scene")
            .nodes()
            .stream()
            .distinct()
            .toList();
  }

  Gltf.Node node(int node) {
    return file.at(file.json().nodes(), node, "node");
  }

  int parent(int node) {
    return parents[node];
  }

  /** Where a node lies when nothing is animated. */
  Placement rest(int node) {
    return Objects.requireNonNull(rest.get(file.index(node, parents.length, "node")));
  }

  /** A node within its parent, with what an animation sets in place of its own values. */
  Placement local(int index, double @Nullable [] translation, double @Nullable [] rotation) {
    Gltf.Node node = node(index);
    if (!node.matrix().isEmpty() && translation == null && rotation == null) {
      return matrix(file.numbers(node.matrix(), new double[16]), 0);
    }
    return Quaternion.of(rotation == null ? file.numbers(node.rotation(), 0, 0, 0, 1) : rotation)
        .placement(
            scale(index),
            Vec3.at(
                translation == null ? file.numbers(node.translation(), 0, 0, 0) : translation, 0));
  }

  Vec3 scale(int node) {
    return Vec3.at(file.numbers(node(node).scale(), 1, 1, 1), 0);
  }

  private void settle(int node, Placement outer, int depth) {
    if (depth > Limits.GLTF_DEPTH) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "The file's nodes lie over %d levels deep. Flatten its tree.",
          Limits.GLTF_DEPTH);
    }
    Placement placement = local(node, null, null).then(outer);
    Arrays.stream(placement.rows()).forEach(file.source()::coordinate);
    rest.put(node, placement);
    node(node).children().forEach(child -> settle(child, placement, depth + 1));
  }
}
