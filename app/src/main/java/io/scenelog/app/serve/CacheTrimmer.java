package io.scenelog.app.serve;

import static java.util.concurrent.TimeUnit.MINUTES;

import io.scenelog.journal.blob.Blobs;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** Keeps what can be computed again under its cap. */
final class CacheTrimmer implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(CacheTrimmer.class.getName());
  private static final long CAP_BYTES = 4L << 30;
  private static final long FIRST_MINUTES = 1;
  private static final long EVERY_MINUTES = 10;

  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("trim-cache").daemon().factory());

  private CacheTrimmer() {}

  static CacheTrimmer start(Blobs blobs) {
    var trimmer = new CacheTrimmer();
    var _ =
        trimmer.timer.scheduleWithFixedDelay(
            () -> trim(blobs), FIRST_MINUTES, EVERY_MINUTES, MINUTES);
    return trimmer;
  }

  private static void trim(Blobs blobs) {
    try {
      blobs.trimCache(CAP_BYTES);
    } catch (RuntimeException e) {
      LOG.log(
          System.Logger.Level.WARNING, "The cache could not be trimmed; it will be tried again", e);
    }
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
