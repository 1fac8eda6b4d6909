package io.scenelog.geometry.gltf;

import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Bends a skinned mesh into the pose that its joints have at rest, and finds its main joint. */
final class Skinning {
  private static final int INFLUENCES = 4;

  private final GltfFile file;
  private final List<Integer> joints;
  private final List<Placement> poses = new ArrayList<>();
  private final double[] pulls;

  Skinning(GltfFile file, NodeTree tree, int index) {
    this.file = file;
    Gltf.Skin skin = file.at(file.json().skins(), index, "skin");
    joints = skin.joints();
    double[] unbind =
        skin.inverseBindMatrices() == null
            ? new double[0]
            : file.read(skin.inverseBindMatrices(), 16);
    for (int joint = 0; joint < joints.size(); joint++) {
      Placement rest = tree.rest(joints.get(joint));
      poses.add(16 * joint < unbind.length ? NodeTree.matrix(unbind, 16 * joint).then(rest) : rest);
    }
    pulls = new double[joints.size()];
  }

  /** Moves a primitive's positions to where they lie in the file's scene. */
  void pose(double[] positions, Map<String, Integer> attributes) {
    Integer jointsAt = attributes.get("JOINTS_0");
    Integer weightsAt = attributes.get("WEIGHTS_0");
    if (jointsAt == null || weightsAt == null) {
      return;
    }
    double[] pulledBy = file.read(jointsAt, INFLUENCES);
    double[] weights = file.read(weightsAt, INFLUENCES);
    int vertices =
        Math.min(positions.length / 3, Math.min(pulledBy.length, weights.length) / INFLUENCES);
    for (int vertex = 0; vertex < vertices; vertex++) {
      Vec3 sum = Vec3.ZERO;
      double total = 0;
      for (int at = INFLUENCES * vertex; at < INFLUENCES * (vertex + 1); at++) {
        if (weights[at] > 0) {
          int joint = file.index(pulledBy[at], joints.size(), "joint");
          sum = sum.plus(poses.get(joint).point(Vec3.at(positions, 3 * vertex)).times(weights[at]));
          total += weights[at];
          pulls[joint] += weights[at];
        }
      }
      if (total > 0) {
        System.arraycopy(sum.times(1 / total).toArray(), 0, positions, 3 * vertex, 3);
      }
    }
  }

  /** The node that pulls hardest on what has been posed. */
  int mainJoint() {
    return file.at(
        joints,
        IntStream.range(0, pulls.length).reduce((a, b) -> pulls[b] > pulls[a] ? b : a).orElse(0),
        "joint");
  }
}
