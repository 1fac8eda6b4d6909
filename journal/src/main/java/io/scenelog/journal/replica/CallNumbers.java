package io.scenelog.journal.replica;

import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.journal.Settled;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Key;
import io.scenelog.journal.index.Projection;
import java.util.Optional;

/** Each call's place among its scene's settled calls. */
public final class CallNumbers implements Projection {
  @Override
  public void project(Settled settled, Index index) {
    index.put(key(settled.call().scene(), settled.call().id()), settled.number());
  }

  public static Optional<Long> find(Index index, SceneName scene, CallId call) {
    return index.get(key(scene, call), Long.class);
  }

  private static Key key(SceneName scene, CallId call) {
    return Key.of("call-number", scene, call);
  }
}
