package io.scenelog.geometry.clearance;

import io.scenelog.contracts.inspection.AnalyzeClearance;
import io.scenelog.contracts.inspection.CheckClearance;
import java.util.List;
import java.util.StringJoiner;

/** Counts what a check found, says so in words, and cuts the lists to size. */
final class ClearanceReport {
  private static final int LISTED_UNCHECKED = 50;

  private ClearanceReport() {}

  static AnalyzeClearance.Result of(
      CheckClearance job,
      List<AnalyzeClearance.Pair> pairs,
      List<AnalyzeClearance.Unchecked> unchecked) {
    int overlapping = (int) pairs.stream().filter(AnalyzeClearance.Pair::overlaps).count();
    int touching = (int) pairs.stream().filter(pair -> pair.distance() == 0).count() - overlapping;
    Double closerThan = job.closerThan();
    var summary = new StringJoiner(" ");
    summary.add(
        closerThan == null
            ? "Every pair is listed."
            : closerThan == 0
                ? "Only pairs that touch or overlap are listed; give a minClearance above 0 for near ones."
                : "Pairs closer than " + closerThan + " mm are listed.");
    summary.add(
        "Overlapping: "
            + overlapping
            + ", touching: "
            + touching
            + ", apart: "
            + (pairs.size() - overlapping - touching)
            + ".");
    if (pairs.size() > job.limit()) {
      summary.add("Only the worst " + job.limit() + " fit the limit.");
    }
    if (!unchecked.isEmpty()) {
      summary.add("Not checked, and so not known to be clear: " + unchecked.size() + ".");
    }
    return new AnalyzeClearance.Result(
        summary.toString(),
        pairs.stream().limit(job.limit()).toList(),
        pairs.size(),
        overlapping,
        touching,
        unchecked.stream().limit(LISTED_UNCHECKED).toList(),
        unchecked.size());
  }
}
