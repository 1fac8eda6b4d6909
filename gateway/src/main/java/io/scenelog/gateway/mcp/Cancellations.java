package io.scenelog.gateway.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.gateway.call.Channel;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * The requests that a client may still cancel. Their ids are only its own, so each client is given
 * a session id to tell it by. Nothing is kept for that id, and any gateway takes any.
 */
final class Cancellations {
  private record Request(String actor, String session, JsonNode id) {}

  private final Map<Request, CompletableFuture<Boolean>> open = new ConcurrentHashMap<>();

  /** Does the work on a channel that also counts as gone once the request is cancelled. */
  <T> CompletableFuture<T> during(
      Channel channel, String session, JsonNode id, Function<Channel, CompletableFuture<T>> work) {
    var request = new Request(channel.caller().actor(), session, id);
    var cancelled = new CompletableFuture<Boolean>();
    var _ = channel.gone().thenRun(() -> cancelled.complete(true));
    open.put(request, cancelled);
    return CompletableFuture.completedFuture(
            new Channel(channel.caller(), channel.address(), channel.thread(), cancelled))
        .thenCompose(work)
        .whenComplete((_, _) -> open.remove(request, cancelled));
  }

  void cancel(Channel channel, String session, JsonNode id) {
    CompletableFuture<Boolean> cancelled =
        open.get(new Request(channel.caller().actor(), session, id));
    if (cancelled != null) {
      cancelled.complete(true);
    }
  }
}
