package io.scenelog.bench;

/** What a row's ratio should be. */
public record Target(double ratio, boolean ceiling) {
  public static Target atMost(double ratio) {
    return new Target(ratio, true);
  }

  public static Target atLeast(double ratio) {
    return new Target(ratio, false);
  }

  @Override
  public String toString() {
    return (ceiling ? "at most " : "at least ") + ratio;
  }
}
