package io.scenelog.contracts.log;

/** The value of a Kafka record in the journal. Its key is the scene's name. */
public record Envelope(int format, Entry entry) {
  /** The format that this release writes. */
  public static final int FORMAT = 1;

  public Envelope(Entry entry) {
    this(FORMAT, entry);
  }
}
