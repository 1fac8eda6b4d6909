package io.scenelog.scene.inspection;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.inspection.FindFlaws;
import io.scenelog.contracts.inspection.FindFlaws.Flaw;
import io.scenelog.contracts.inspection.ValidateGeometry;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.selection.Selections;
import io.scenelog.scene.version.Versions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Checks bodies, each distinct shape once, and says where each flaw is. */
public final class Validating {
  private static final int LISTED = 100;

  private record Found(Body body, Flaw flaw) {}

  private Validating() {}

  public static Decision<ValidateGeometry.Result> decide(Scene scene, ValidateGeometry call) {
    return Versions.reading(
        scene,
        call.atVersion(),
        manifest -> {
          List<Body> bodies =
              manifest.select(call.bodyId() == null ? null : List.of(call.bodyId()));
          Refusal.check(!bodies.isEmpty(), "Scene '%s' has no bodies to check.", scene.name());
          List<Shape> shapes =
              bodies.stream().map(body -> body.geometry().shape()).distinct().toList();
          return Decision.run(
              new FindFlaws(shapes),
              (_, result) -> Decision.reply(verdict(manifest, found(bodies, shapes, result))));
        });
  }

  private static List<Found> found(List<Body> bodies, List<Shape> shapes, FindFlaws.Result result) {
    Map<Shape, List<Flaw>> reports =
        IntStream.range(0, shapes.size())
            .boxed()
            .collect(Collectors.toMap(shapes::get, result.reports()::get));
    return bodies.stream()
        .flatMap(
            body ->
                Objects.requireNonNull(reports.get(body.geometry().shape())).stream()
                    .map(flaw -> new Found(body, flaw)))
        .toList();
  }

  private static ValidateGeometry.Result verdict(Manifest manifest, List<Found> all) {
    List<Found> fatal = all.stream().filter(found -> found.flaw().fatal()).toList();
    return new ValidateGeometry.Result(
        fatal.isEmpty(),
        fatal.stream().limit(LISTED).map(found -> sentence(manifest, found)).toList(),
        all.stream()
            .filter(found -> !found.flaw().fatal())
            .limit(LISTED)
            .map(found -> sentence(manifest, found))
            .toList(),
        fatal.size(),
        all.size() - fatal.size(),
        (int) fatal.stream().map(found -> found.body().key()).distinct().count());
  }

  private static String sentence(Manifest manifest, Found found) {
    Body body = found.body();
    Flaw flaw = found.flaw();
    var places = new StringJoiner(", ", " See ", ".").setEmptyValue("");
    flaw.elements()
        .forEach(element -> places.add(Selections.idOf(manifest, body, element).toString()));
    if (flaw.near() != null) {
      places.add("near " + Json.text(body.geometry().placement().point(flaw.near()).rounded()));
    }
    return body.id() + ": " + flaw.words() + "." + places;
  }
}
