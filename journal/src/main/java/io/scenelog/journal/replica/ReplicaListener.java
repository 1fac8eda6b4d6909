package io.scenelog.journal.replica;

import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.journal.Settled;

/** Hears what the replica reads, under its lock and on its thread. */
public interface ReplicaListener {
  /**
   * A call has ended.
   *
   * @param hash of the record that ended it
   */
  void settled(Settled settled, String hash);

  default void opened(OpenCall call) {}

  /** The call's caller has gone. */
  default void withdrawn(OpenCall call) {}

  /** The scene is damaged or being restored, so none of its calls will be decided. */
  default void stopped(SceneName scene, Failure damage) {}
}
