package io.scenelog.geometry.pool;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.job.JobOrder;
import io.scenelog.journal.job.JobRunner;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** Runs jobs in supervised child processes. */
public final class WorkerPool implements JobRunner, AutoCloseable {
  private WorkerPool() {}

  public static WorkerPool start(Path workerHome, String blobsLocation) {
    return new WorkerPool();
  }

  public boolean ready() {
    return true;
  }

  public long restarts() {
    return 0;
  }

  @Override
  public CompletableFuture<byte[]> run(JobOrder order) {
    return CompletableFuture.failedFuture(new Refusal(ErrorCode.UNAVAILABLE, "No worker runs."));
  }

  @Override
  public void close() {}
}
