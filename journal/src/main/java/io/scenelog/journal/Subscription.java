package io.scenelog.journal;

/** A place in the live feed. Closing it leaves the feed. */
public interface Subscription extends AutoCloseable {
  @Override
  void close();
}
