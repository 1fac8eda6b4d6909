package io.scenelog.scene.exchange;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.FiledParts;
import io.scenelog.contracts.exchange.ImportFile;
import io.scenelog.contracts.exchange.LengthUnit;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Import;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.Motion;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.decide.Lookups;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A file that has been read, with a key for each of its parts, and all that the scene needs of it
 * stored. It depends on the scene only through the import that it updates.
 *
 * @param earlier what that import brought; nothing for a new one
 * @param blob of {@code filed}
 */
record Filing(
    FiledParts earlier, FiledParts filed, BlobHash blob, String root, List<String> warnings) {
  private static final FiledParts NOTHING =
      new FiledParts("", null, List.of(), List.of(), List.of());

  static Filing of(
      Lookups lookups,
      Manifest scene,
      CallId call,
      ImportFile arguments,
      Optional<Import> updated) {
    Blobs blobs = lookups.blobs();
    FiledParts earlier =
        updated.map(item -> Json.read(blobs.read(item.parts()), FiledParts.class)).orElse(NOTHING);
    StoredFile file = arguments.inputPath().file();
    FileFormat format =
        arguments.format() == null ? FileFormat.ofFile(file.name()) : arguments.format();
    LengthUnit unit =
        arguments.unit() == null && !format.declaresUnit() ? earlier.unit() : arguments.unit();
    ReadParts.Result read = lookups.run(new ReadParts(arguments.inputPath(), format, unit));
    Map<Integer, Integer> matches = PartMatching.of(earlier, read.parts(), file.stem());
    List<BodyKey> keys =
        IntStream.range(0, read.parts().size())
            .mapToObj(
                part ->
                    Optional.ofNullable(matches.get(part))
                        .map(earlier.keys()::get)
                        .orElseGet(() -> BodyKey.of(call, part)))
            .toList();
    var filed =
        new FiledParts(
            file.stem(),
            format.declaresUnit() ? null : unit,
            read.parts(),
            keys,
            animations(read.animations(), keys, earlier, scene, blobs));
    return new Filing(
        earlier,
        filed,
        blobs.put(Json.bytes(filed), Blobs.Keep.FOR_EVER),
        read.root(),
        read.warnings());
  }

  /** The earlier file's parts, by the keys of their bodies. */
  Map<BodyKey, Part> earlierParts() {
    var parts = new LinkedHashMap<BodyKey, Part>();
    for (int index = 0; index < earlier.keys().size(); index++) {
      parts.put(earlier.keys().get(index), earlier.parts().get(index));
    }
    return parts;
  }

  private static List<FiledParts.FiledAnimation> animations(
      List<Animation> read, List<BodyKey> keys, FiledParts earlier, Manifest scene, Blobs blobs) {
    if (read.isEmpty()) {
      return List.of();
    }
    var keysOfParts = new HashMap<BodyKey, BodyKey>();
    keys.forEach(key -> keysOfParts.put(ReadParts.keyOfPart(keysOfParts.size()), key));
    var names = new HashMap<String, String>();
    earlier
        .animations()
        .forEach(animation -> names.put(animation.nameInFile(), animation.stored().name()));
    Set<String> taken =
        Stream.concat(scene.itemsOf(Animation.class).map(Animation::name), names.values().stream())
            .collect(Collectors.toCollection(HashSet::new));
    List<BlobHash> motions =
        blobs.putAll(
            read.stream()
                .map(
                    animation ->
                        Json.bytes(
                            rekeyed(
                                Json.read(blobs.read(animation.motion()), Motion.class),
                                keysOfParts)))
                .toList(),
            Blobs.Keep.FOR_EVER);
    var filed = new ArrayList<FiledParts.FiledAnimation>();
    for (Animation animation : read) {
      String name =
          names.computeIfAbsent(animation.name(), wanted -> Importing.numbered(wanted, taken::add));
      filed.add(
          new FiledParts.FiledAnimation(
              animation.name(),
              new Animation(
                  name, animation.duration(), animation.loop(), motions.get(filed.size()))));
    }
    return filed;
  }

  private static Motion rekeyed(Motion motion, Map<BodyKey, BodyKey> keys) {
    return new Motion(
        motion.tracks().stream()
            .map(
                track ->
                    new Motion.Track(
                        track.bodies().stream()
                            .map(part -> Objects.requireNonNull(keys.get(part)))
                            .toList(),
                        track.keyframes()))
            .toList());
  }
}
