package io.scenelog.scene.version;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.scene.CompareVersions;
import io.scenelog.contracts.scene.RenameBody;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What differs between two versions. */
public final class Comparison {
  private Comparison() {}

  /** One body in both versions. */
  private record Pair(Body earlier, Body later) {
    boolean restyled() {
      return !earlier.appearance().equals(later.appearance())
          || !earlier.name().equals(later.name())
          || !earlier.group().equals(later.group())
          || renamed();
    }

    boolean reshaped() {
      return !earlier.geometry().sameAs(later.geometry());
    }

    boolean renamed() {
      return !earlier.id().equals(later.id());
    }
  }

  public static Decision<CompareVersions.Result> decide(Scene scene, CompareVersions call) {
    int runs = Objects.requireNonNullElse(call.since(), 1);
    long from = call.fromVersion() == null ? beforeRun(scene.manifest(), runs) : call.fromVersion();
    long to = Objects.requireNonNullElse(call.toVersion(), scene.manifest().version());
    Integer since = call.fromVersion() == null ? runs : null;
    return Decision.replyFrom(
        lookups ->
            between(
                Versions.at(lookups.index(), scene, from),
                Versions.at(lookups.index(), scene, to),
                since));
  }

  private static long beforeRun(Manifest scene, int since) {
    List<Long> runs = scene.beforeRuns();
    Refusal.check(
        since <= runs.size(),
        "since is %d, but only %d script runs are there to look back on. Use fromVersion to compare with any version.",
        since,
        runs.size());
    return runs.get(since - 1);
  }

  private static CompareVersions.Result between(
      Manifest from, Manifest to, @Nullable Integer since) {
    var added = new ArrayList<BodyId>();
    var pairs = new ArrayList<Pair>();
    for (Body later : to.bodies().all()) {
      counterpart(later, from, to)
          .ifPresentOrElse(
              earlier -> pairs.add(new Pair(earlier, later)), () -> added.add(later.id()));
    }
    return new CompareVersions.Result(
        since,
        from.version(),
        to.version(),
        added,
        from.bodies().stream()
            .filter(body -> counterpart(body, to, from).isEmpty())
            .map(Body::id)
            .toList(),
        pairs.stream().filter(Pair::restyled).map(pair -> pair.later().id()).toList(),
        pairs.stream().filter(Pair::reshaped).map(pair -> pair.later().id()).toList(),
        pairs.stream()
            .filter(Pair::renamed)
            .map(pair -> new RenameBody.Renamed(pair.earlier().id(), pair.later().id()))
            .toList());
  }

  /**
   * The same body in the other version: by key, or else by id, as when a cleared scene is built
   * again.
   */
  private static Optional<Body> counterpart(Body body, Manifest other, Manifest own) {
    return other
        .bodies()
        .find(body.key())
        .or(
            () ->
                other
                    .bodies()
                    .find(body.id())
                    .filter(namesake -> own.bodies().find(namesake.key()).isEmpty()));
  }
}
