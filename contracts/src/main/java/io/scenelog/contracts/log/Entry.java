package io.scenelog.contracts.log;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.file.BlobHash;

/** What one record of the journal says. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Entry
    permits Call, Outcome, Entry.TurnedAway, Entry.Withdrawal, Entry.Spilled, Entry.Restored {

  /**
   * A call that the gateway refused, and that no service sees. Its arguments are as they were sent.
   */
  record TurnedAway(Call call, Failure failure) implements Entry {}

  /** Says that a call's caller has gone, so that its owner may stop the work and close it. */
  record Withdrawal(CallId callId) implements Entry {}

  /**
   * A call from an archive, with its outcome in the same record, so that no service decides it
   * again.
   *
   * @param number its place among the archive's {@code total} calls for this scene, from 1
   */
  record Restored(String archive, long number, long total, EndedCall ended) implements Entry {}

  /** Stands for a record too large for the topic. The blob holds that record. */
  record Spilled(BlobHash blob) implements Entry {}
}
