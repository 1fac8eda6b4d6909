package io.scenelog.contracts.log;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Manifest;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What an edit expects of the manifest. It is checked whenever the call is about to be decided.
 *
 * @param expectedBodies the version of each named body; 0 means that it must not exist
 */
public record Guard(@Nullable Long expectedVersion, Map<BodyId, Long> expectedBodies) {
  public Guard {
    expectedBodies = Collections.unmodifiableMap(new TreeMap<>(expectedBodies));
  }

  public void check(Manifest scene) {
    if (expectedVersion != null && expectedVersion != scene.version()) {
      throw new Refusal(
              CONFLICT,
              "The scene is at version %d, not %d. Read it again, then retry.",
              scene.version(),
              expectedVersion)
          .with("version", scene.version());
    }
    expectedBodies.forEach(
        (id, expected) -> {
          long actual = scene.bodies().find(id).map(Body::version).orElse(0L);
          if (actual != expected) {
            String state = actual == 0 ? "does not exist" : "is at version " + actual;
            throw new Refusal(
                    CONFLICT,
                    "Body '%s' %s, but version %d was expected. Read it again, then retry.",
                    id,
                    state,
                    expected)
                .with("bodyId", id);
          }
        });
  }
}
