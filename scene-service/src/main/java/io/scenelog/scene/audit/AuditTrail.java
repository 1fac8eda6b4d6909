package io.scenelog.scene.audit;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.history.RecordedCall;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.journal.Settled;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Key;
import io.scenelog.journal.index.Projection;
import io.scenelog.journal.replica.CallNumbers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps every call under its number, and lists of those numbers for each way of asking. A page
 * costs its own size however long the history is.
 */
public final class AuditTrail implements Projection {
  @Override
  public void project(Settled settled, Index index) {
    Call call = settled.call();
    SceneName scene = call.scene();
    Optional<ToolSpec> tool = Catalog.find(call.tool());
    var lists = new ArrayList<Key>(List.of(byTool(scene, call.tool())));
    if (!settled.housekeeping()) {
      lists.add(listed(scene));
      if (tool.filter(ToolSpec::writes).isPresent()) {
        lists.add(writes(scene));
      }
    }
    lists.add(byActor(scene, call.actor()));
    bodyLists(settled, lists);
    index.put(calls(scene).and(settled.number()), settled.recorded());
    lists.forEach(list -> index.put(list.and(settled.number()), true));
  }

  public static Optional<RecordedCall> find(Index index, SceneName scene, CallId call) {
    return CallNumbers.find(index, scene, call).map(number -> at(index, scene, number));
  }

  static RecordedCall at(Index index, SceneName scene, long number) {
    return index.get(calls(scene).and(number), RecordedCall.class).orElseThrow();
  }

  static Key listed(SceneName scene) {
    return Key.of("calls-listed", scene);
  }

  static Key writes(SceneName scene) {
    return Key.of("calls-writing", scene);
  }

  static Key byActor(SceneName scene, String actor) {
    return Key.of("calls-by-actor", scene, actor);
  }

  static Key byTool(SceneName scene, String tool) {
    return Key.of("calls-by-tool", scene, tool);
  }

  static Key byBodyKey(SceneName scene, BodyKey key) {
    return Key.of("calls-by-key", scene, key);
  }

  static Key byBodyId(SceneName scene, String id) {
    return Key.of("calls-by-id", scene, id);
  }

  private static Key calls(SceneName scene) {
    return Key.of("calls", scene);
  }

  /** By key, a body's history follows its renames; by id, it outlives the body. */
  private static void bodyLists(Settled settled, List<Key> lists) {
    SceneName scene = settled.call().scene();
    Bodies before = settled.before().manifest().bodies();
    Bodies after = settled.after().manifest().bodies();
    var keys = new HashSet<>(settled.changedBodies());
    var ids = new HashSet<String>();
    for (String id : namedBodies(settled.call().arguments())) {
      ids.add(id);
      if (settled.outcome() != null) {
        BodyId.find(id).flatMap(before::find).ifPresent(body -> keys.add(body.key()));
      }
    }
    for (BodyKey key : keys) {
      lists.add(byBodyKey(scene, key));
      Stream.of(before, after)
          .forEach(bodies -> bodies.find(key).ifPresent(body -> ids.add(body.id().value())));
    }
    ids.forEach(id -> lists.add(byBodyId(scene, id)));
  }

  /** The arguments of a refused call may be anything at all. */
  private static List<String> namedBodies(JsonNode arguments) {
    return Stream.concat(
            Stream.of(arguments.path("bodyId")), arguments.path("bodyIds").valueStream())
        .filter(JsonNode::isTextual)
        .map(JsonNode::textValue)
        .filter(id -> id.length() <= Limits.ID_CHARACTERS)
        .toList();
  }
}
