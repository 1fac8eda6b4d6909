package io.scenelog.geometry.job;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Asks the running job to stop. One that heeds this in time saves its warm process; any other is
 * killed with it.
 */
public final class Cancellation {
  private volatile boolean requested;
  private @Nullable Runnable stop;

  /** Starts afresh, between jobs. */
  public synchronized void reset() {
    requested = false;
    stop = null;
  }

  public void request() {
    Runnable action;
    synchronized (this) {
      requested = true;
      action = stop;
    }
    if (action != null) {
      Thread.ofPlatform().daemon().start(action);
    }
  }

  /** Says how to stop work that cannot call {@link #check}. It runs on another thread. */
  public synchronized void onRequest(Runnable action) {
    stop = action;
    check();
  }

  public boolean requested() {
    return requested;
  }

  /** Ends the job here if that was asked for. */
  public void check() {
    if (requested) {
      throw new CancellationException();
    }
  }
}
