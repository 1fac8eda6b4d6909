package io.scenelog.scene.audit;

import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.history.GetHistory;
import io.scenelog.contracts.history.RecordedCall;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads a page of the audit trail. A cursor is the number of the call to go on from. */
public final class HistoryPage {
  private static final int DEFAULT_CALLS = 50;
  private static final int TEXT_CHARACTERS = 2_000;
  private static final int LIST_ENTRIES = 200;

  private final Index index;

  /** A call must be in one of the lists of every filter. */
  private final List<List<Key>> filters = new ArrayList<>();

  private HistoryPage(Index index, Scene scene, GetHistory call) {
    this.index = index;
    SceneName name = scene.name();
    if (call.tool() != null) {
      filters.add(List.of(AuditTrail.byTool(name, call.tool())));
    }
    if (Boolean.TRUE.equals(call.writesOnly())) {
      filters.add(List.of(AuditTrail.writes(name)));
    }
    if (call.bodyId() != null) {
      Stream<Key> byKey =
          scene.manifest().bodies().find(call.bodyId()).stream()
              .map(body -> AuditTrail.byBodyKey(name, body.key()));
      filters.add(
          Stream.concat(byKey, Stream.of(AuditTrail.byBodyId(name, call.bodyId().value())))
              .toList());
    }
    if (filters.isEmpty()) {
      filters.add(List.of(AuditTrail.listed(name)));
    }
    if (call.actor() != null) {
      filters.add(List.of(AuditTrail.byActor(name, call.actor())));
    }
  }

  public static Decision<GetHistory.Result> decide(Scene scene, GetHistory call) {
    CallId only = call.callId();
    if (only != null) {
      return Decision.replyFrom(
          lookups ->
              new GetHistory.Result(List.of(require(lookups.index(), scene.name(), only)), null));
    }
    Refusal.check(
        call.cursor() == null || call.cursor().matches("[0-9]{1,18}"),
        "That cursor is not one that get_history gave. Pass its nextCursor as it is.");
    long from = call.cursor() == null ? Long.MAX_VALUE : Long.parseLong(call.cursor());
    int limit = Objects.requireNonNullElse(call.limit(), DEFAULT_CALLS);
    return Decision.replyFrom(
        lookups -> {
          List<Long> numbers =
              new HistoryPage(lookups.index(), scene, call).numbers(from, limit + 1);
          List<RecordedCall> calls =
              numbers.stream()
                  .limit(limit)
                  .map(number -> AuditTrail.at(lookups.index(), scene.name(), number))
                  .map(found -> found.withArguments(abridged(found.arguments())))
                  .toList();
          return new GetHistory.Result(
              calls, numbers.size() > limit ? numbers.getLast().toString() : null);
        });
  }

  public static RecordedCall require(Index index, SceneName scene, CallId call) {
    return AuditTrail.find(index, scene, call)
        .orElseThrow(
            () ->
                new Refusal(
                    NOT_FOUND,
                    "Scene '%s' has no call %s. get_history lists its calls.",
                    scene,
                    call));
  }

  /**
   * Leaps through the lists: each filter in turn moves the candidate down to a call that it has,
   * until all agree.
   */
  private List<Long> numbers(long from, int count) {
    if (filters.size() == 1 && filters.getFirst().size() == 1) {
      return index.descending(filters.getFirst().getFirst(), from, count, Boolean.class).stream()
          .map(Index.Row::number)
          .toList();
    }
    var found = new ArrayList<Long>();
    for (long candidate = from; candidate > 0 && found.size() < count; ) {
      long agreed = candidate;
      for (List<Key> filter : filters) {
        agreed = latest(filter, agreed);
      }
      if (agreed == candidate) {
        found.add(candidate--);
      } else {
        candidate = agreed;
      }
    }
    return found;
  }

  private long latest(List<Key> lists, long atMost) {
    return lists.stream()
        .flatMap(list -> index.descending(list, atMost, 1, Boolean.class).stream())
        .mapToLong(Index.Row::number)
        .max()
        .orElse(0);
  }

  private static JsonNode abridged(JsonNode value) {
    if (value.isTextual()
        && value.textValue().codePointCount(0, value.textValue().length()) > TEXT_CHARACTERS) {
      return TextNode.valueOf(
          value.textValue().substring(0, value.textValue().offsetByCodePoints(0, TEXT_CHARACTERS))
              + "…");
    }
    if (value.isArray()) {
      var shown =
          JsonNodeFactory.instance
              .arrayNode()
              .addAll(value.valueStream().limit(LIST_ENTRIES).map(HistoryPage::abridged).toList());
      return value.size() > LIST_ENTRIES ? shown.add("…") : shown;
    }
    if (value.has("companions") && value.path("file").has("name")) {
      // An InputFile is shown by its name, as the caller gave it.
      return value.path("file").path("name");
    }
    if (value.isObject()) {
      ObjectNode shown = JsonNodeFactory.instance.objectNode();
      value.forEachEntry((name, part) -> shown.set(name, abridged(part)));
      return shown;
    }
    return value;
  }
}
