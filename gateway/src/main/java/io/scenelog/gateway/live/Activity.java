package io.scenelog.gateway.live;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.Outcome;
import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.scene.ReadManifest;
import io.scenelog.contracts.schema.Excerpt;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Toolset;
import io.scenelog.contracts.view.Visitor;
import io.scenelog.journal.Settled;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One line of the feed: who did what.
 *
 * @param number the call's place among those of its scene
 * @param status {@code ok}, or the error's code
 * @param actions those that ran
 * @param properties those that a {@code set_appearance} set
 * @param names of the first few bodies that the call changed, or that its first action was on
 * @param count of those bodies
 * @param note what the caller asked, or said of the call
 */
record Activity(
    long number,
    long time,
    String actor,
    String tool,
    String status,
    List<String> actions,
    List<String> properties,
    List<String> names,
    int count,
    String note) {

  private static final int NAMED = 2;
  private static final List<String> PROPERTIES =
      List.of("name", "color", "opacity", "roughness", "metallic");
  private static final List<String> NOTES = List.of("description", "query");

  /** Nobody wants to read of leases, of acknowledgements, or of what a link's visitors do. */
  static boolean shows(Call call) {
    boolean routine =
        Catalog.find(call.tool())
            .filter(spec -> spec.tool().set() == Toolset.INTERNAL)
            .filter(
                spec ->
                    spec.tool().owner() == Owner.ACTION
                        || spec.argumentsType() == ReadManifest.class)
            .isPresent();
    return !routine && !call.tool().equals("list_scenes") && Visitor.of(call.actor()).isEmpty();
  }

  static Activity of(Settled settled) {
    Call call = settled.call();
    Failure failure = settled.failure();
    JsonNode operations =
        Optional.ofNullable(settled.outcome())
            .map(Outcome::result)
            .orElse(MissingNode.getInstance())
            .path("operations");
    JsonNode targets = operations.path(0).path("targets");
    List<BodyKey> changed = settled.changedBodies();
    Bodies now = settled.after().manifest().bodies();
    Stream<Optional<Body>> named =
        Stream.concat(
            changed.stream().map(settled::body),
            targets.valueStream().map(id -> now.find(new BodyId(id.asText()))));
    return new Activity(
        settled.number(),
        call.time(),
        call.actor(),
        call.tool(),
        failure == null ? "ok" : failure.code().label(),
        operations.valueStream().map(step -> step.path("action").asText()).distinct().toList(),
        properties(call),
        named
            .limit(NAMED)
            .flatMap(Optional::stream)
            .map(body -> Excerpt.of(body.name()))
            .distinct()
            .toList(),
        changed.size() + operations.path(0).path("totalTargets").asInt(targets.size()),
        Excerpt.of(note(call)));
  }

  private static List<String> properties(Call call) {
    return call.tool().equals("set_appearance")
        ? PROPERTIES.stream().filter(call.arguments()::hasNonNull).toList()
        : List.of();
  }

  private static String note(Call call) {
    List<String> fields = call.tool().equals("ask_scene") ? List.of("text") : NOTES;
    return fields.stream()
        .map(field -> call.arguments().path(field).asText(""))
        .collect(Collectors.joining());
  }
}
