package io.scenelog.scene.merge;

import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.decide.Lookups;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Every other call on the server waits while one is decided, and a merge may be as large as its
 * scene. So it is drafted beside them, and made again only if the scene has moved on meanwhile.
 */
final class Drafts {
  private Drafts() {}

  private record Draft<T, R>(T found, Decision<R> decision) {}

  static <T, R> Decision<R> decide(
      Scene scene, Function<Lookups, T> find, BiFunction<Manifest, T, Decision<R>> decide) {
    Manifest start = scene.manifest();
    return Decision.query(
        lookups -> {
          T found = find.apply(lookups);
          return new Draft<>(found, decide.apply(start, found));
        },
        (now, draft) ->
            now.manifest().version() == start.version()
                ? draft.decision()
                : decide.apply(now.manifest(), draft.found()));
  }
}
