package io.scenelog.journal;

import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.log.CallId;
import org.jspecify.annotations.Nullable;

/** Follows a call through the processes that work on it. Its id is all that they need to share. */
public interface Tracing {
  Tracing OFF = (_, _, _) -> _ -> {};

  /** Who is working on the call. The gateway's stage encloses the others. */
  enum Stage {
    GATEWAY,
    SERVICE,
    WORKER
  }

  /** A stage under way. */
  interface Span {
    void end(String status);
  }

  Span begin(CallId call, Stage stage, String work);

  static String status(@Nullable Failure failure) {
    return failure == null ? "ok" : failure.code().label();
  }
}
