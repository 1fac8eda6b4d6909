package io.scenelog.journal.job;

import io.scenelog.contracts.job.JobOrder;
import java.util.concurrent.CompletableFuture;

/** What a worker does with the jobs that it takes. */
public interface JobRunner {
  /**
   * Queues a job, and returns at once.
   *
   * @return the JSON of its result. It fails with a {@code Refusal}; cancelling it stops the job.
   */
  CompletableFuture<byte[]> run(JobOrder order);
}
