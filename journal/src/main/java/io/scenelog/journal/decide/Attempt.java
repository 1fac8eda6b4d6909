package io.scenelog.journal.decide;

import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.journal.Tracing;
import io.scenelog.journal.replica.OpenCall;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * This process's go at deciding one call. It lasts until the call settles, or its lane is dropped.
 */
final class Attempt {
  private final OpenCall open;
  private final ToolSpec tool;
  private @Nullable Future<?> waiting;
  private boolean sent;
  private Tracing.Span span = _ -> {};

  Attempt(OpenCall open, ToolSpec tool) {
    this.open = open;
    this.tool = tool;
  }

  Call call() {
    return open.call();
  }

  String callHash() {
    return open.hash();
  }

  ToolSpec tool() {
    return tool;
  }

  Lane.Id lane() {
    return new Lane.Id(call().scene(), tool.tool().owner());
  }

  void trace(Tracing tracing) {
    span = tracing.begin(call().id(), Tracing.Stage.SERVICE, call().tool());
  }

  /** The call has settled, or its lane was dropped. */
  void close(String status) {
    end();
    span.end(status);
  }

  void waitFor(Future<?> slow) {
    waiting = slow;
  }

  /** The wait is over, and its thread, which goes on to decide, must not be interrupted. */
  void resume() {
    waiting = null;
  }

  boolean isSent() {
    return sent;
  }

  /** No further step follows: stops whatever it waits for. */
  void end() {
    sent = true;
    if (waiting != null) {
      waiting.cancel(true);
    }
  }
}
