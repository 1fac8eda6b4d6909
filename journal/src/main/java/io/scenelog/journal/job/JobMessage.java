package io.scenelog.journal.job;

import io.scenelog.contracts.log.CallId;
import io.scenelog.journal.kafka.Parcel;
import org.jspecify.annotations.Nullable;

/**
 * A record of the jobs topic, under the job's id as its key.
 *
 * @param order null to call the job off
 */
record JobMessage(int format, @Nullable Order order) {
  /**
   * A job, and who waits for it.
   *
   * @param expires when nobody waits any more, in epoch milliseconds
   */
  record Order(
      String type,
      Parcel job,
      long timeLimitMillis,
      String replyTo,
      long expires,
      String actor,
      @Nullable CallId call) {}
}
