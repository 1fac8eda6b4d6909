package io.scenelog.bench.launch;

/** The least that a JVM can do. */
final class OneLine {
  private OneLine() {}

  public static void main(String[] arguments) {
    System.out.println("one line");
  }
}
