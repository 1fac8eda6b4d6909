package io.scenelog.geometry.reconstruction.exported;



/** A set of small numbers that is emptied at no cost. */
final class Marks {
  private final int[] stamps;
  private int stamp = 1;

  Marks(int count) {
    stamps = new int[count];
  }

  void clear() {
    stamp++;
  }

  /** Adds a number, and tells whether it was new. */
  boolean add(int number) {
    boolean added = !has(number);
    stamps[number] = stamp;
    return added;
  }

  boolean has(int number) {
    return stamps[number] == stamp;
  }
}
