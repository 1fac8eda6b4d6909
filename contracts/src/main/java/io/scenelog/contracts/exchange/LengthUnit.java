package io.scenelog.contracts.exchange;

/** What one unit means in a file that does not say. */
public enum LengthUnit {
  MM(1),
  CM(10),
  M(1000),
  INCH(25.4);

  private final double millimetres;

  LengthUnit(double millimetres) {
    this.millimetres = millimetres;
  }

  public double millimetres() {
    return millimetres;
  }
}
