package io.scenelog.geometry.reconstruction.mesh;

import java.util.Arrays;

/** A growing list of plain ints. */
public final class Ints {
  private int[] values = new int[16];
  private int size;

  public void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  public int get(int index) {
    return values[index];
  }

  public int size() {
    return size;
  }

  public boolean contains(int value) {
    for (int index = 0; index < size; index++) {
      if (values[index] == value) {
        return true;
      }
    }
    return false;
  }

  public void clear() {
    size = 0;
  }

  public int[] toArray() {
    return Arrays.copyOf(values, size);
  }
}
