package io.scenelog.journal.index;

import io.scenelog.journal.Settled;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Runs the projections. No reply waits for them: calls queue here and are indexed in batches, or as
 * soon as somebody reads.
 */
public final class Indexer {
  private static final int BATCH = 1_000;

  /** With so many calls queued, the fold does the indexing itself. */
  private static final int MOST_QUEUED = 5 * BATCH;

  private final Index written;
  private final Index current;
  private final List<Projection> prompt;
  private final List<Projection> deferred;
  private final BlockingQueue<Settled> queued = new LinkedBlockingQueue<>();

  public Indexer(Index index, List<Projection> projections) {
    written = index;
    current = index.readAfter(this::catchUp);
    prompt = projections.stream().filter(Projection::prompt).toList();
    deferred = projections.stream().filter(projection -> !projection.prompt()).toList();
  }

  /** The index with every call that has been added. */
  public Index current() {
    return current;
  }

  /** The index as it stands. Only the prompt projections' tables are sure to be up to date. */
  public Index written() {
    return written;
  }

  /** If storage fails it throws, and the same call can be added again. */
  public void add(Settled settled) {
    if (queued.size() >= MOST_QUEUED) {
      catchUp();
    }
    prompt.forEach(projection -> projection.project(settled, written));
    queued.add(settled);
  }

  /**
   * A call leaves the queue only once it is written, so an empty queue means nothing is missing.
   */
  public void catchUp() {
    if (queued.isEmpty()) {
      return;
    }
    synchronized (this) {
      for (int due = queued.size(); due > 0; due -= BATCH) {
        List<Settled> calls = queued.stream().limit(Math.min(due, BATCH)).toList();
        written.batch(
            batch ->
                calls.forEach(
                    call -> deferred.forEach(projection -> projection.project(call, batch))));
        calls.forEach(_ -> queued.remove());
      }
    }
  }
}
