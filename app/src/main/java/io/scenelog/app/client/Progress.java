package io.scenelog.app.client;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** One line on a terminal that shows what a command is waiting for. In a pipe it is silent. */
public final class Progress implements AutoCloseable {
  private static final Duration FRAME = Duration.ofMillis(120);
  private static final int WIDTH = 24;
  private static final int LABEL_CHARACTERS = 40;
  private static final String ERASE = "\r\033[K";

  private final long began = System.nanoTime();
  private String label = "";
  private long done;
  private long total;
  private boolean open = true;
  private boolean drawn;

  private Progress() {}

  public static Progress silent() {
    return new Progress();
  }

  /** The launcher says whether standard error is a terminal, which Java cannot tell. */
  public static Progress onTerminal() {
    var progress = new Progress();
    if (Boolean.getBoolean("scenelog.terminal")) {
      Thread.ofPlatform().daemon().start(progress::animate);
    }
    return progress;
  }

  /** Starts a step; a total of 0 means that its length is unknown. */
  public synchronized void step(String what, long totalBytes) {
    String plain = what.replaceAll("\\p{Cntrl}", " ");
    label = plain.substring(0, Math.min(plain.length(), LABEL_CHARACTERS));
    done = 0;
    total = totalBytes;
  }

  InputStream watching(String what, InputStream content, long size) {
    step(what, size);
    return new FilterInputStream(content) {
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        advance(Math.max(count, 0));
        return count;
      }
    };
  }

  @Override
  public synchronized void close() {
    open = false;
    if (drawn) {
      System.err.print(ERASE);
    }
  }

  private synchronized void advance(int bytes) {
    done += bytes;
  }

  private void animate() {
    do {
      LockSupport.parkNanos(FRAME.toNanos());
    } while (draw());
  }

  private synchronized boolean draw() {
    if (open) {
      Duration elapsed = Duration.ofNanos(System.nanoTime() - began);
      System.err.print(
          ERASE + "[" + bar(elapsed) + "] " + label + ", " + elapsed.toSeconds() + " s");
      drawn = true;
    }
    return open;
  }

  private String bar(Duration elapsed) {
    String start =
        total > 0
            ? "#".repeat((int) (Math.min(done, total) * WIDTH / total))
            : " ".repeat((int) (elapsed.dividedBy(FRAME) % WIDTH)) + "#";
    return start + " ".repeat(WIDTH - start.length());
  }
}
