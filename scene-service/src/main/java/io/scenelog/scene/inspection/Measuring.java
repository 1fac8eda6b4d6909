package io.scenelog.scene.inspection;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.inspection.ComputeMetrics;
import io.scenelog.contracts.inspection.Measure;
import io.scenelog.contracts.inspection.Metrics;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.version.Versions;
import java.util.List;

/** Measures one body, several, or all. */
public final class Measuring {
  private Measuring() {}

  public static Decision<Metrics> decide(Scene scene, ComputeMetrics call) {
    return Versions.reading(
        scene,
        call.atVersion(),
        manifest -> {
          List<Body> bodies =
              manifest.select(call.bodyId() == null ? call.bodyIds() : List.of(call.bodyId()));
          Refusal.check(!bodies.isEmpty(), "Scene '%s' has no bodies to measure.", scene.name());
          return Decision.run(
              new Measure(bodies.stream().map(Body::geometry).toList(), call.density()),
              (_, metrics) -> Decision.reply(metrics));
        });
  }
}
