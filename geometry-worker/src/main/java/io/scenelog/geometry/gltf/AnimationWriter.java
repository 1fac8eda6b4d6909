package io.scenelog.geometry.gltf;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Keyframe;
import io.scenelog.contracts.manifest.Motion;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.assembly.Product;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Gathers the moves of parts into animations of their nodes. */
final class AnimationWriter {
  /** glTF turns the short way between keys, so a longer turn needs keys at most this far apart. */
  private static final double LONGEST_TURN = 90;

  private final BufferWriter buffer;
  private final Map<String, Gltf.Animation> animations = new TreeMap<>();
  private int keyframes;

  AnimationWriter(BufferWriter buffer) {
    this.buffer = buffer;
  }

  /** The assemblies above the node must have no placement of their own. */
  void add(int node, Product.Component part) {
    part.moves().stream()
        .collect(Collectors.groupingBy(Product.Move::animation, TreeMap::new, Collectors.toList()))
        .forEach(
            (name, moves) -> {
              Gltf.Animation animation =
                  animations.computeIfAbsent(
                      name,
                      _ ->
                          new Gltf.Animation(
                              name,
                              new ArrayList<>(),
                              new ArrayList<>(),
                              Json.tree(Map.of("loop", moves.getFirst().loop()))));
              write(animation, node, samples(moves, part.placement()));
            });
  }

  List<Gltf.Animation> animations() {
    return List.copyOf(animations.values());
  }

  private List<Keyframe> samples(List<Product.Move> moves, Placement rest) {
    List<Keyframe> samples =
        Sampling.of(
            time ->
                moves.stream()
                    .map(move -> poseAt(move.keyframes(), time))
                    .reduce(rest, Placement::then),
            moves.stream()
                .flatMapToDouble(move -> moments(move.keyframes()))
                .limit(Limits.KEYFRAMES_IN_FILE + 1L),
            Vec3.ZERO);
    keyframes += samples.size();
    if (keyframes > Limits.KEYFRAMES_IN_FILE) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "The animations need more than %d keyframes in glTF. Export fewer bodies, or remove an animation.",
          Limits.KEYFRAMES_IN_FILE);
    }
    return samples;
  }

  private static Placement poseAt(List<Keyframe> keys, double time) {
    int found =
        Collections.binarySearch(
            keys,
            new Keyframe(time, Vec3.ZERO, Vec3.Z, 0, Vec3.ZERO),
            Comparator.comparingDouble(Keyframe::time));
    int before = found >= 0 ? found : Math.max(0, -found - 2);
    return new Motion.Track(List.of(), keys.subList(before, Math.min(before + 2, keys.size())))
        .at(time);
  }

  private static DoubleStream moments(List<Keyframe> keys) {
    return IntStream.range(0, keys.size())
        .boxed()
        .flatMapToDouble(
            key -> {
              Keyframe from = keys.get(key);
              Keyframe to = keys.get(Math.min(key + 1, keys.size() - 1));
              int steps =
                  Math.max(
                      1, (int) Math.ceil(Math.abs(to.degrees() - from.degrees()) / LONGEST_TURN));
              return IntStream.range(0, steps)
                  .mapToDouble(step -> from.time() + (to.time() - from.time()) * step / steps);
            });
  }

  private void write(Gltf.Animation animation, int node, List<Keyframe> samples) {
    List<Placement> poses =
        samples.stream().map(sample -> Conventions.placementOut(sample.pose())).toList();
    DoubleStream.Builder turns = DoubleStream.builder();
    Quaternion turn = Quaternion.NONE;
    for (Placement pose : poses) {
      turn = Quaternion.of(pose).near(turn);
      Arrays.stream(turn.toArray()).forEach(turns);
    }
    int times = buffer.animationData(samples.stream().mapToDouble(Keyframe::time), "SCALAR");
    channel(
        animation,
        new Gltf.Target(node, "translation"),
        times,
        buffer.animationData(
            poses.stream().flatMapToDouble(pose -> Arrays.stream(pose.origin().toArray())),
            "VEC3"));
    channel(
        animation,
        new Gltf.Target(node, "rotation"),
        times,
        buffer.animationData(turns.build(), "VEC4"));
  }

  private static void channel(Gltf.Animation animation, Gltf.Target target, int times, int values) {
    animation.channels().add(new Gltf.Channel(animation.samplers().size(), target));
    animation.samplers().add(new Gltf.Sampler(times, values, "LINEAR"));
  }
}
