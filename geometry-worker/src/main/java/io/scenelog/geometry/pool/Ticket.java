package io.scenelog.geometry.pool;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.job.JobOrder;
import java.util.concurrent.CompletableFuture;

/** A job that was asked for, and the promise of its result. */
record Ticket(JobOrder order, CompletableFuture<byte[]> result) {
  void settle(Frame reply) {
    if (reply.kind() == Frame.Kind.RESULT) {
      result.complete(reply.json());
    } else {
      fail(new Refusal(Json.read(reply.json(), Failure.class)));
    }
  }

  void fail(Refusal refusal) {
    result.completeExceptionally(refusal);
  }
}
