package io.scenelog.gateway.call;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;

/**
 * A caller's connection, as far as a call needs it.
 *
 * @param address the server as this caller reaches it, with no slash at the end
 * @param thread where the answer is delivered
 * @param gone completes if the caller stops waiting
 */
public record Channel(Caller caller, String address, Executor thread, CompletionStage<?> gone) {
  /** The same work, which is cancelled if the caller stops waiting. */
  public <T> CompletableFuture<T> whileThere(CompletableFuture<T> work) {
    var _ = gone.thenRun(() -> work.cancel(true));
    return work;
  }
}
