package io.scenelog.journal.replica;

import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.SceneName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The calls that have no outcome yet, oldest first, and found by id or by {@code requestId}. */
final class OpenCalls {
  private final Map<CallId, OpenCall> byId = new LinkedHashMap<>();
  private final Map<Request, List<OpenCall>> byRequest = new HashMap<>();

  private record Request(SceneName scene, String actor, @Nullable String id) {
    Request(Call call) {
      this(call.scene(), call.actor(), call.requestId());
    }
  }

  List<OpenCall> all() {
    return List.copyOf(byId.values());
  }

  Optional<OpenCall> find(CallId id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** The oldest that has this call's {@code requestId}, if it has one. */
  Optional<OpenCall> firstOfRequest(Call call) {
    return Optional.ofNullable(byRequest.get(new Request(call))).map(List::getFirst);
  }

  void add(OpenCall open) {
    byId.put(open.call().id(), open);
    if (open.call().requestId() != null) {
      byRequest.computeIfAbsent(new Request(open.call()), _ -> new ArrayList<>(1)).add(open);
    }
  }

  void remove(CallId id) {
    OpenCall open = byId.remove(id);
    if (open != null && open.call().requestId() != null) {
      byRequest.computeIfPresent(
          new Request(open.call()),
          (_, calls) -> calls.remove(open) && calls.isEmpty() ? null : calls);
    }
  }

  void removeAllOf(SceneName scene) {
    all().stream()
        .map(OpenCall::call)
        .filter(call -> call.scene().equals(scene))
        .map(Call::id)
        .forEach(this::remove);
  }
}
