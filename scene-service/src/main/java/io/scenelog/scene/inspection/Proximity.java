package io.scenelog.scene.inspection;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.inspection.AnalyzeClearance;
import io.scenelog.contracts.inspection.CheckClearance;
import io.scenelog.contracts.inspection.CompareSurfaces;
import io.scenelog.contracts.inspection.FindNearest;
import io.scenelog.contracts.inspection.MeasureDeviation;
import io.scenelog.contracts.inspection.MeasureDistance;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.selection.Selections;
import io.scenelog.scene.version.Versions;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks how near bodies are to each other. */
public final class Proximity {
  private Proximity() {}

  public static Decision<MeasureDistance.Result> distance(Scene scene, MeasureDistance call) {
    return Versions.reading(
        scene,
        call.atVersion(),
        manifest ->
            Decision.run(
                new FindNearest(
                    Selections.resolve(manifest, call.from()).target(),
                    Selections.resolve(manifest, call.to()).target()),
                (_, gap) ->
                    Decision.reply(
                        new MeasureDistance.Result(gap.length(), gap.from(), gap.to()))));
  }

  public static Decision<MeasureDeviation.Result> deviation(Scene scene, MeasureDeviation call) {
    return Versions.reading(
        scene,
        call.atVersion(),
        manifest ->
            Decision.run(
                new CompareSurfaces(
                    manifest.require(call.fromBodyId()).geometry(),
                    manifest.require(call.toBodyId()).geometry()),
                (_, result) -> Decision.reply(result)));
  }

  public static Decision<AnalyzeClearance.Result> clearance(Scene scene, AnalyzeClearance call) {
    return Versions.reading(scene, call.atVersion(), manifest -> clearance(manifest, call));
  }

  private static Decision<AnalyzeClearance.Result> clearance(
      Manifest manifest, AnalyzeClearance call) {
    List<Body> firsts = manifest.select(call.bodyIds());
    List<Body> seconds = manifest.select(call.against());
    Set<BodyKey> first = keys(firsts);
    Set<BodyKey> second = keys(seconds);
    long onBoth = first.stream().filter(second::contains).count();
    long pairs = (long) first.size() * second.size() - onBoth * (onBoth + 1) / 2;
    if (pairs == 0) {
      return Decision.reply(
          new AnalyzeClearance.Result(
              "There are no two bodies to check.", List.of(), 0, 0, 0, List.of(), 0));
    }
    List<CheckClearance.Member> members =
        Stream.concat(firsts.stream(), seconds.stream().filter(body -> !first.contains(body.key())))
            .map(
                body ->
                    new CheckClearance.Member(
                        body.id(),
                        body.geometry(),
                        first.contains(body.key()),
                        second.contains(body.key())))
            .toList();
    int limit = Objects.requireNonNullElse(call.limit(), Limits.PAGE);
    Double closerThan =
        call.minClearance() == null && pairs > Math.max(limit, Limits.PAGE)
            ? Double.valueOf(0)
            : call.minClearance();
    return Decision.run(
        new CheckClearance(members, closerThan, limit), (_, result) -> Decision.reply(result));
  }

  private static Set<BodyKey> keys(List<Body> bodies) {
    return bodies.stream().map(Body::key).collect(Collectors.toSet());
  }
}
