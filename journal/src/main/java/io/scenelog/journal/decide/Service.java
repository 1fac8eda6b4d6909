package io.scenelog.journal.decide;

import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.journal.Scene;

/**
 * Two pure functions over immutable state: no clock, randomness or I/O.
 *
 * @param <S> its state for one scene, which must survive a round trip through {@code Json}
 */
public interface Service<S> {
  Owner owner();

  Class<S> stateType();

  S initial();

  /** Takes in one of its own events. It cannot fail. */
  S apply(S state, Event event);

  /**
   * Decides a call of one of its tools. It holds up every other call, so whatever is slow goes in a
   * job or a query. To refuse, it throws a {@code Refusal}.
   */
  Decision<?> decide(Scene scene, Call call, Arguments<?> arguments);
}
