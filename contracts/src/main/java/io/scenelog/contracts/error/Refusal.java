package io.scenelog.contracts.error;

import static io.scenelog.contracts.error.ErrorCode.INVALID_ARGUMENT;
import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;

import com.google.errorprone.annotations.FormatMethod;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Ends a call with a {@link Failure}. It is an answer and not a fault, so it has no stack trace.
 */
public final class Refusal extends RuntimeException {
  private final Failure failure;

  public Refusal(Failure failure) {
    super(failure.detail(), null, false, false);
    this.failure = failure;
  }

  @FormatMethod
  public Refusal(ErrorCode code, String detail, @Nullable Object... values) {
    this(new Failure(code, String.format(Locale.ROOT, detail, values)));
  }

  /** Refuses an argument unless the rule holds. */
  @FormatMethod
  public static void check(boolean rule, String detail, @Nullable Object... values) {
    if (!rule) {
      throw new Refusal(INVALID_ARGUMENT, detail, values);
    }
  }

  /** Says that nothing has that name, and offers the nearest that exist. */
  public static Refusal notFound(String kind, String name, Stream<String> known) {
    List<String> nearest = NearestNames.to(name, known);
    String hint =
        nearest.isEmpty() ? "There are none." : "The nearest: " + String.join(", ", nearest) + ".";
    return new Refusal(NOT_FOUND, "There is no %s '%s'. %s", kind, name, hint)
        .with("nearest", nearest);
  }

  /** The refusal behind an exception, however it was wrapped on the way. */
  public static Optional<Refusal> behind(Throwable thrown) {
    for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
      if (cause instanceof Refusal refusal) {
        return Optional.of(refusal);
      }
    }
    return Optional.empty();
  }

  public Refusal with(String fact, Object value) {
    return new Refusal(failure.with(fact, value));
  }

  public Failure failure() {
    return failure;
  }
}
