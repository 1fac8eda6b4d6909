package io.scenelog.geometry.assembly;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Motion;
import io.scenelog.journal.blob.Blobs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The way between a scene's animations and the moves of single parts, which is how files hold them.
 */
final class Moves {
  private record Title(String name, boolean loop) {}

  private Moves() {}

  /**
   * Stores the animations of parts with these moves. Parts that have the same move share a track.
   */
  static List<Animation> store(List<List<Product.Move>> parts, Blobs blobs) {
    var tracks = new IdentityHashMap<Product.Move, Motion.Track>();
    var motions = new LinkedHashMap<Title, Motion>();
    for (int part = 0; part < parts.size(); part++) {
      for (Product.Move move : parts.get(part)) {
        if (!tracks.containsKey(move)) {
          tracks.put(move, new Motion.Track(new ArrayList<>(), move.keyframes()));
          motions
              .computeIfAbsent(
                  new Title(move.animation(), move.loop()), _ -> new Motion(new ArrayList<>()))
              .tracks()
              .add(tracks.get(move));
        }
        Objects.requireNonNull(tracks.get(move)).bodies().add(ReadParts.keyOfPart(part));
      }
    }
    return motions.entrySet().stream()
        .map(
            it ->
                new Animation(
                    it.getKey().name(),
                    it.getValue().duration(),
                    it.getKey().loop(),
                    blobs.put(Json.bytes(it.getValue()), Blobs.Keep.CACHED)))
        .toList();
  }

  static Map<BodyKey, List<Product.Move>> byBody(List<Animation> animations, Blobs blobs) {
    var moves = new HashMap<BodyKey, List<Product.Move>>();
    for (Animation animation : animations) {
      for (Motion.Track track : Json.read(blobs.read(animation.motion()), Motion.class).tracks()) {
        var move = new Product.Move(animation.name(), animation.loop(), track.keyframes());
        track
            .bodies()
            .forEach(body -> moves.computeIfAbsent(body, _ -> new ArrayList<>()).add(move));
      }
    }
    return moves;
  }
}
