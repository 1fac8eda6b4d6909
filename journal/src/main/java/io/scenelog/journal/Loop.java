package io.scenelog.journal;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * A daemon thread that repeats a step until it is closed. A step that throws is logged, and tried
 * again after a pause.
 */
public final class Loop implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(Loop.class.getName());
  private static final Duration RETRY = Duration.ofSeconds(1);
  private static final Duration LAST_STEP = Duration.ofSeconds(30);

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Runnable wake;
  private final Thread thread;

  /**
   * Starts the loop.
   *
   * @param wake ends a step that is waiting
   * @param last runs on the loop's thread after the last step
   */
  public Loop(String name, Duration pause, Runnable step, Runnable wake, Runnable last) {
    this.wake = wake;
    thread =
        Thread.ofPlatform()
            .name(name)
            .daemon()
            .start(
                () -> {
                  repeat(name, pause, step);
                  last.run();
                });
  }

  public static Loop every(String name, Duration pause, Runnable step) {
    return new Loop(name, pause, step, () -> {}, () -> {});
  }

  private void repeat(String name, Duration pause, Runnable step) {
    boolean failing = false;
    do {
      try {
        step.run();
        failing = false;
      } catch (RuntimeException | VirtualMachineError e) {
        if (!failing && closed.getCount() > 0) {
          LOG.log(System.Logger.Level.ERROR, name + " failed, and will keep trying", e);
        }
        failing = true;
      }
    } while (!closesWithin(failing ? RETRY : pause));
  }

  private boolean closesWithin(Duration time) {
    try {
      return closed.await(time.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      return true;
    }
  }

  @Override
  public void close() {
    closed.countDown();
    wake.run();
    try {
      thread.join(LAST_STEP);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
