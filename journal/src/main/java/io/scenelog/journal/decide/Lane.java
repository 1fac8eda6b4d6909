package io.scenelog.journal.decide;

import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.journal.replica.Head;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The outcomes of one service in one scene that have been sent but not yet read back, and the state
 * that they lead to. Deciding on that state is what pipelines calls; nobody else sees it.
 */
final class Lane {
  /** Names a lane. */
  record Id(SceneName scene, Owner owner) {}

  /** A sent outcome, and what waits for it to be read back. */
  private record Sent(String hash, List<Runnable> onConfirmed) {}

  private final Deque<Sent> sent = new ArrayDeque<>();
  private Object state;
  private Head head;

  Lane(Object state, Head head) {
    this.state = state;
    this.head = head;
  }

  Object state() {
    return state;
  }

  Head head() {
    return head;
  }

  void add(String hash, Object nextState) {
    sent.add(new Sent(hash, new ArrayList<>(1)));
    head = head.then(hash);
    state = nextState;
  }

  /** Runs something once all that has been sent so far is read back. */
  void onConfirmed(Runnable action) {
    sent.getLast().onConfirmed().add(action);
  }

  /** Takes note of an outcome read back, unless it is not the one sent: then a rival has won. */
  boolean confirm(String hash) {
    if (!sent.getFirst().hash().equals(hash)) {
      return false;
    }
    sent.removeFirst().onConfirmed().forEach(Runnable::run);
    return true;
  }

  boolean isEmpty() {
    return sent.isEmpty();
  }
}
