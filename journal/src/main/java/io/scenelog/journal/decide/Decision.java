package io.scenelog.journal.decide;

import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.log.Event;
import io.scenelog.journal.Scene;
import java.util.List;
import java.util.function.Function;

/**
 * What a service makes of a call: events and a result, or something slow to wait for and how to go
 * on. While it waits the scene's other calls go on, so a continuation gets the scene as it is by
 * then, and must check whatever it relies on.
 *
 * @param <R> the tool's result
 */
public sealed interface Decision<R> {
  record Done<R>(List<? extends Event> events, R result) implements Decision<R> {}

  record AfterJob<T, R>(Job<T> job, Continuation<T, R> then) implements Decision<R> {}

  record AfterQuery<T, R>(Function<Lookups, T> query, Continuation<T, R> then)
      implements Decision<R> {}

  /** The rest of a decision. */
  interface Continuation<T, R> {
    Decision<R> with(Scene now, T result);
  }

  /** Answers, and changes nothing. */
  static <R> Decision<R> reply(R result) {
    return new Done<>(List.of(), result);
  }

  static <R> Decision<R> emit(List<? extends Event> events, R result) {
    return new Done<>(List.copyOf(events), result);
  }

  /** Has a worker run a job. If it fails, so does the call. */
  static <T, R> Decision<R> run(Job<T> job, Continuation<T, R> then) {
    return new AfterJob<>(job, then);
  }

  /**
   * Runs a query on a thread of its own, once the projections hold all that this decision has seen.
   */
  static <T, R> Decision<R> query(Function<Lookups, T> query, Continuation<T, R> then) {
    return new AfterQuery<>(query, then);
  }

  /** Answers with what a query gives. */
  static <R> Decision<R> replyFrom(Function<Lookups, R> query) {
    return query(query, (_, result) -> reply(result));
  }
}
