package io.scenelog.scene.script;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.contracts.script.RunScript.Pinned;
import io.scenelog.contracts.script.RunScript.Reading;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Lookups;
import io.scenelog.scene.version.Versions;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The bodies that one run of a script reads. Which they are shows only when it runs, so it is run
 * again with those that it asked for. The worker still has the shapes that it built the time
 * before.
 */
final class Readings {
  private final Scene start;
  private final Lookups lookups;
  private final Map<Reading, Pinned> pinned = new LinkedHashMap<>();
  private final Map<Long, Manifest> versions = new HashMap<>();

  Readings(Scene start, Lookups lookups) {
    this.start = start;
    this.lookups = lookups;
  }

  RunScript.Result run(String code, JsonNode params, double seconds) {
    while (true) {
      RunScript.Result result =
          lookups.run(new RunScript(code, params, seconds, List.copyOf(pinned.values())));
      if (result.wanted().isEmpty()) {
        return result;
      }
      result.wanted().forEach(this::pin);
      pinNeighbours(result.wanted().getFirst(), result.read().size());
    }
  }

  /** Refuses the run if a body that it read is no longer what it was. Its look may have changed. */
  static void checkUnchanged(List<Reading> read, Manifest start, Manifest now) {
    for (Reading reading : read) {
      Optional<Geometry> was = start.bodies().find(reading.id()).map(Body::geometry);
      if (reading.atVersion() == null
          && !was.equals(now.bodies().find(reading.id()).map(Body::geometry))) {
        throw new Refusal(
            ErrorCode.CONFLICT,
            "The script read '%s', which changed while it ran, so nothing was added. Run it again.",
            reading.id());
      }
    }
  }

  private void pin(Reading reading) {
    pinned.computeIfAbsent(reading, this::answer);
  }

  private Pinned answer(Reading reading) {
    int generation = 0;
    try {
      Manifest scene = manifest(reading);
      generation = scene.generation(reading.id());
      return new Pinned(reading, generation, scene.require(reading.id()).geometry(), null);
    } catch (Refusal missing) {
      return new Pinned(reading, generation, null, missing.failure());
    }
  }

  /**
   * A loop that measures each body before it asks for the next would run once for each. Guessing as
   * many more as it has read, on either side, makes that a logarithm for a loop in order.
   */
  private void pinNeighbours(Reading wanted, int count) {
    if (count > 0 && Objects.requireNonNull(pinned.get(wanted)).geometry() != null) {
      Manifest scene = manifest(wanted);
      BodyKey key = scene.require(wanted.id()).key();
      Stream.concat(scene.bodies().after(key).limit(count), scene.bodies().before(key).limit(count))
          .forEach(body -> pin(new Reading(body.id(), wanted.atVersion())));
    }
  }

  private Manifest manifest(Reading reading) {
    return reading.atVersion() == null
        ? start.manifest()
        : versions.computeIfAbsent(
            reading.atVersion(), version -> Versions.at(lookups.index(), start, version));
  }
}
