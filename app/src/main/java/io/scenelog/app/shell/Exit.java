package io.scenelog.app.shell;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;

/** How a command ends. */
public final class Exit {
  public static final int DONE = 0;
  public static final int FAILED = 1;
  public static final int MISUSED = 2;

  /** The server was away or busy, so the same command may work later. */
  public static final int TRY_AGAIN = 3;

  private Exit() {}

  /** Tells the user why a command failed, in one line unless the fault is Scenelog's own. */
  public static int explain(Throwable thrown) {
    Optional<Failure> expected = failureBehind(thrown);
    if (expected.isEmpty()) {
      System.err.println(
          "scenelog: this is a fault in Scenelog. Please report it with what follows.");
      thrown.printStackTrace(System.err);
      return FAILED;
    }
    System.err.println("scenelog: " + expected.get().detail());
    return after(expected.get().code());
  }

  public static int after(ErrorCode failure) {
    return failure.passing() ? TRY_AGAIN : FAILED;
  }

  /** A refusal, or a file that the user's system would not give or take. */
  public static Optional<Failure> failureBehind(Throwable thrown) {
    return switch (thrown) {
      case Refusal refusal -> Optional.of(refusal.failure());
      case AccessDeniedException denied ->
          Optional.of(
              new Failure(
                  ErrorCode.FORBIDDEN, "You have no permission for " + denied.getFile() + "."));
      case NoSuchFileException missing ->
          Optional.of(new Failure(ErrorCode.NOT_FOUND, "There is no " + missing.getFile() + "."));
      case FileAlreadyExistsException file ->
          Optional.of(
              new Failure(
                  ErrorCode.CONFLICT, file.getFile() + " is a file, where a folder is needed."));
      case InvalidPathException invalid ->
          Optional.of(
              new Failure(
                  ErrorCode.INVALID_ARGUMENT, "That is not a path: " + invalid.getReason() + "."));
      case IOException failed ->
          Optional.of(
              new Failure(
                  ErrorCode.INVALID_ARGUMENT,
                  "A file could not be used: " + failed.getMessage() + "."));
      default -> Optional.ofNullable(thrown.getCause()).flatMap(Exit::failureBehind);
    };
  }
}
