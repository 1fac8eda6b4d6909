package io.scenelog.geometry.gltf;

import io.scenelog.contracts.manifest.Keyframe;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Stretch;
import io.scenelog.geometry.assembly.Warnings;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns one animation of nested nodes into a rigid motion of each part, in the scene. */
final class AnimationReader {
  /** A scale that changes by less than this share is a constant one, as exporters round it. */
  private static final double SAME_SCALE = 1e-3;

  private final NodeTree tree;
  private final String name;
  private final boolean loop;
  private final Set<Integer> animated = new HashSet<>();
  private final Map<Integer, Curve> translations = new HashMap<>();
  private final Map<Integer, Curve> rotations = new HashMap<>();
  private final Map<Integer, Product.Move> moves = new HashMap<>();
  private double duration;
  private int keyframes;

  AnimationReader(
      GltfFile file, NodeTree tree, Gltf.Animation animation, String name, Warnings warnings) {
    this.tree = tree;
    this.name = name;
    loop = animation.extras() == null || animation.extras().path("loop").asBoolean(true);
    for (Gltf.Channel channel : animation.channels()) {
      if (channel.target() == null || channel.target().node() == null) {
        continue;
      }
      int node = channel.target().node();
      Gltf.Sampler sampler = file.at(animation.samplers(), channel.sampler(), "sampler");
      animated.add(node);
      duration = Math.max(duration, Arrays.stream(file.read(sampler.input(), 1)).max().orElse(0));
      switch (channel.target().path()) {
        case "translation" -> translations.put(node, new Curve(file, sampler, 3));
        case "rotation" -> rotations.put(node, new Curve(file, sampler, 4));
        case "scale" -> {
          var scale = new Curve(file, sampler, 3);
          Vec3 own = tree.scale(node);
          if (scale
              .moments()
              .anyMatch(
                  time -> Vec3.at(scale.at(time), 0).distance(own) > SAME_SCALE * own.length())) {
            warnings.add(
                "Parts only move and turn, so scaling was left out of these animations", name);
          }
        }
        default -> {}
      }
    }
  }

  String name() {
    return name;
  }

  int keyframeCount() {
    return keyframes;
  }

  /** How a node moves. All those below one animated node share its move. */
  Optional<Product.Move> moveOf(int node) {
    int driver = node;
    while (driver != NodeTree.NO_PARENT && !animated.contains(driver)) {
      driver = tree.parent(driver);
    }
    return driver == NodeTree.NO_PARENT
        ? Optional.empty()
        : Optional.of(moves.computeIfAbsent(driver, this::sample));
  }

  private Product.Move sample(int driver) {
    int[] chain =
        IntStream.iterate(driver, node -> node != NodeTree.NO_PARENT, tree::parent).toArray();
    DoubleStream moments =
        Arrays.stream(chain)
            .boxed()
            .flatMap(
                node ->
                    Stream.of(translations, rotations)
                        .flatMap(curves -> Stream.ofNullable(curves.get(node))))
            .flatMapToDouble(Curve::moments);
    Placement rest = rigid(tree.rest(driver));
    Placement back = rest.inverse();
    List<Keyframe> samples =
        Sampling.of(
            time -> back.then(rigid(pose(chain, time))),
            DoubleStream.concat(moments, DoubleStream.of(0, duration)),
            rest.origin());
    keyframes += samples.size();
    return new Product.Move(name, loop, samples);
  }

  private Placement pose(int[] chain, double time) {
    Placement pose = Placement.IDENTITY;
    for (int node : chain) {
      Curve translation = translations.get(node);
      Curve rotation = rotations.get(node);
      pose =
          pose.then(
              tree.local(
                  node,
                  translation == null ? null : translation.at(time),
                  rotation == null ? null : rotation.at(time)));
    }
    return pose;
  }

  private static Placement rigid(Placement inFile) {
    Placement placement = Conventions.placementIn(inFile);
    return Stretch.of(placement)
        .map(Stretch::rigid)
        .orElseGet(() -> Placement.translation(placement.origin()));
  }
}
