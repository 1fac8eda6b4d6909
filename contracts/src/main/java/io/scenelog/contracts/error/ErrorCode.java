package io.scenelog.contracts.error;

import java.util.Locale;

/** Why a call failed, with its HTTP status. */
public enum ErrorCode {
  INVALID_ARGUMENT(400),
  UNAUTHENTICATED(401),
  FORBIDDEN(403),
  NOT_FOUND(404),
  CONFLICT(409),
  TOO_LARGE(413),
  UNGROUNDED(422),
  UNREADABLE_FILE(422),
  SCRIPT_FAILED(422),
  GEOMETRY_FAILED(422),
  DEADLINE_EXCEEDED(422),
  BUSY(429),
  /** A fault in Scenelog itself. */
  INTERNAL(500),
  UNAVAILABLE(503);

  private final int httpStatus;

  ErrorCode(int httpStatus) {
    this.httpStatus = httpStatus;
  }

  public int httpStatus() {
    return httpStatus;
  }

  /** The code as users see it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether the same request may succeed later, so that its {@code requestId} stays unused. */
  public boolean passing() {
    return this == BUSY || this == UNAVAILABLE;
  }
}
