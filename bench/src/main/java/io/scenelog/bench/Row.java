package io.scenelog.bench;

import java.util.Locale;

/**
 * Our figure for some work, beside another's from the same run.
 *
 * @param target for ours divided by theirs
 */
public record Row(String work, Figure ours, String beside, Figure theirs, Target target) {
  static final String HEADING =
      "| Work | Ours | Beside | Theirs | Ratio | Target | Gap | Met |\n|---|---|---|---|---|---|---|---|";

  public Row {
    if (!ours.unit().equals(theirs.unit())) {
      throw new IllegalArgumentException(ours + " cannot be compared with " + theirs);
    }
  }

  /** How many times worse than its target it is. Up to 1, it is met. */
  double gap() {
    return target.ceiling() ? ratio() / target.ratio() : target.ratio() / ratio();
  }

  private double ratio() {
    return ours.value() / theirs.value();
  }

  String markdown() {
    return String.format(
        Locale.ROOT,
        "| %s | %s | %s | %s | %.3g | %s | %.2f | %s |",
        work,
        ours,
        beside,
        theirs,
        ratio(),
        target,
        gap(),
        gap() <= 1 ? "yes" : "NO");
  }
}
