package io.scenelog.scene.version;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.Page;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Difference;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.scene.CompareVersions;
import io.scenelog.contracts.scene.RenameBody;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What differs between two versions. */
public final class Comparison {
  private Comparison() {}

  /** One body as it is in each version, of which at least one has it. */
  private record Change(BodyKey key, BodyId id, Optional<Body> earlier, Optional<Body> later) {
    boolean added() {
      return earlier.isEmpty();
    }

    boolean removed() {
      return later.isEmpty();
    }

    boolean restyled() {
      return differs(body -> List.of(body.appearance(), body.name(), body.group(), body.id()));
    }

    boolean reshaped() {
      return kept() && !earlier.orElseThrow().geometry().sameAs(later.orElseThrow().geometry());
    }

    boolean renamed() {
      return differs(Body::id);
    }

    RenameBody.Renamed renaming() {
      return new RenameBody.Renamed(earlier.orElseThrow().id(), id);
    }

    /** What it adds to a reply. */
    int characters() {
      return id.characters()
              * (int) Stream.of(!kept(), restyled(), reshaped()).filter(listed -> listed).count()
          + (renamed() ? Page.characters(renaming()) : 0);
    }

    private boolean kept() {
      return !added() && !removed();
    }

    private boolean differs(Function<Body, Object> property) {
      return kept() && !earlier.map(property).equals(later.map(property));
    }
  }

  public static Decision<CompareVersions.Result> decide(Scene scene, CompareVersions call) {
    int runs = Objects.requireNonNullElse(call.since(), 1);
    long from = call.fromVersion() == null ? beforeRun(scene.manifest(), runs) : call.fromVersion();
    long to = Objects.requireNonNullElse(call.toVersion(), scene.manifest().version());
    Integer since = call.fromVersion() == null ? runs : null;
    BodyKey after = BodyKey.ofCursor(call.cursor());
    return Decision.replyFrom(
        lookups ->
            page(
                Versions.at(lookups.index(), scene, from),
                Versions.at(lookups.index(), scene, to),
                since,
                after));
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

  private static CompareVersions.Result page(
      Manifest from, Manifest to, @Nullable Integer since, BodyKey after) {
    Page<Change> page =
        Page.of(
            Difference.between(from, to).bodies().stream()
                .dropWhile(key -> key.compareTo(after) <= 0)
                .flatMap(key -> change(key, from, to).stream()),
            Limits.PAGE_CHARACTERS,
            Change::characters);
    Function<Predicate<Change>, List<BodyId>> ids =
        kind -> page.entries().stream().filter(kind).map(Change::id).toList();
    return new CompareVersions.Result(
        since,
        from.version(),
        to.version(),
        ids.apply(Change::added),
        ids.apply(Change::removed),
        ids.apply(Change::restyled),
        ids.apply(Change::reshaped),
        page.entries().stream().filter(Change::renamed).map(Change::renaming).toList(),
        page.nextCursor(last -> last.key().value()));
  }

  /** A body that has another key in each version counts under its later one. */
  private static Optional<Change> change(BodyKey key, Manifest from, Manifest to) {
    return to.bodies()
        .find(key)
        .map(later -> new Change(key, later.id(), counterpart(later, from, to), Optional.of(later)))
        .or(
            () ->
                from.bodies()
                    .find(key)
                    .filter(earlier -> counterpart(earlier, to, from).isEmpty())
                    .map(
                        earlier ->
                            new Change(key, earlier.id(), Optional.of(earlier), Optional.empty())));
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
