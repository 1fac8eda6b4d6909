package io.scenelog.contracts.job;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import java.time.Duration;

/**
 * A job on its way to a worker.
 *
 * @param type the class of the job, below {@code io.scenelog.contracts}
 * @param actor whose call it is for
 * @param job its JSON, which only the process that runs it needs to parse
 */
public record JobOrder(String type, byte[] job, Duration timeLimit, String actor) {
  private static final String ROOT = Json.class.getPackageName() + ".";

  /** On nobody's behalf but the server's. */
  public JobOrder(String type, byte[] job, Duration timeLimit) {
    this(type, job, timeLimit, "");
  }

  public static JobOrder of(Job<?> job) {
    return new JobOrder(
        job.getClass().getName().substring(ROOT.length()), Json.bytes(job), job.timeLimit());
  }

  public Job<?> read() {
    try {
      return Json.read(job, Class.forName(ROOT + type).asSubclass(Job.class));
    } catch (ClassNotFoundException e) {
      throw new Refusal(
          UNAVAILABLE,
          "This worker does not know the job %s, so nothing changed. Upgrade the workers.",
          type);
    }
  }
}
