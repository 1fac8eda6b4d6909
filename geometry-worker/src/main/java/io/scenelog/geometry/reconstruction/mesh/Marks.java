package io.scenelog.geometry.reconstruction.mesh;

/** A set of small numbers that is emptied at no cost. */
public final class Marks {
  private final int[] stamps;
  private int stamp = 1;

  public Marks(int count) {
    stamps = new int[count];
  }

  public void clear() {
    stamp++;
  }

  /** Adds a number, and tells whether it was new. */
  public boolean add(int number) {
    boolean added = !has(number);
    stamps[number] = stamp;
    return added;
  }

  public boolean has(int number) {
    return stamps[number] == stamp;
  }
}
