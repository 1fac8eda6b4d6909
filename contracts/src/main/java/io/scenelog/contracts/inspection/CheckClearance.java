package io.scenelog.contracts.inspection;

import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Geometry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks each body of one side against each of the other, and each pair once.
 *
 * @param closerThan what to list besides contact; null for every pair
 */
public record CheckClearance(List<Member> members, @Nullable Double closerThan, int limit)
    implements Job<AnalyzeClearance.Result> {
  /** A body, and which of the two sides it is on. */
  public record Member(BodyId id, Geometry geometry, boolean first, boolean second) {}
}
