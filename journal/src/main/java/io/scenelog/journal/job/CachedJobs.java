package io.scenelog.journal.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.job.JobOrder;
import io.scenelog.journal.blob.Blobs;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Answers a job from the cache where it can, and runs a job once however many ask at the same time.
 * Failures are not kept.
 */
public final class CachedJobs implements JobRunner {
  private final JobRunner runner;
  private final Blobs blobs;
  private final String build;
  private final Map<BlobHash, Run> running = new HashMap<>();

  private record Run(CompletableFuture<byte[]> result, AtomicInteger askers) {}

  /**
   * Puts the cache in front of a runner.
   *
   * @param build tells one build of the worker from another, whose results may differ
   */
  public CachedJobs(JobRunner runner, Blobs blobs, String build) {
    this.runner = runner;
    this.blobs = blobs;
    this.build = build;
  }

  @Override
  public CompletableFuture<byte[]> run(JobOrder order) {
    BlobHash question =
        BlobHash.of((build + " " + order.type() + " " + Sha256.hex(order.job())).getBytes(UTF_8));
    return blobs
        .recall(question)
        .filter(this::whole)
        .map(CompletableFuture::completedFuture)
        .orElseGet(() -> share(question, order));
  }

  /** The cache is not flushed, and may have evicted a blob that a result names. */
  private boolean whole(byte[] result) {
    return result.length > 0
        && result[result.length - 1] == '}'
        && BlobHash.mentionedIn(result).distinct().allMatch(blob -> blobs.find(blob).isPresent());
  }

  private synchronized CompletableFuture<byte[]> share(BlobHash question, JobOrder order) {
    Run known = running.get(question);
    Run run =
        known == null || known.result().isCompletedExceptionally()
            ? new Run(runner.run(order), new AtomicInteger())
            : known;
    run.askers().incrementAndGet();
    CompletableFuture<byte[]> mine = run.result().copy();
    var _ = mine.whenComplete((_, _) -> leave(run));
    if (!run.equals(known)) {
      running.put(question, run);
      var _ =
          run.result()
              .thenAcceptAsync(json -> blobs.remember(question, json), Thread::startVirtualThread)
              .whenComplete((_, _) -> forget(question, run));
    }
    return mine;
  }

  private synchronized void leave(Run run) {
    if (run.askers().decrementAndGet() == 0) {
      run.result().cancel(true);
    }
  }

  private synchronized void forget(BlobHash question, Run run) {
    running.remove(question, run);
  }
}
