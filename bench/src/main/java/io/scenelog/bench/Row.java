package io.scenelog.bench;

import java.util.Locale;

/**
 * Our figure for some work, beside another's from the same run.
 *
 * @param target for ours divided by theirs
 */
public record Row(String work, Figure ours, String beside, Figure theirs, Target target) {
  static final String HEADING =
      "| Work | Ours | Beside | Theirs | Ratio | Target | Met |\n|---|---|---|---|---|---|---|";

  public Row {
    if (!ours.unit().equals(theirs.unit())) {
      throw new IllegalArgumentException(ours + " cannot be compared with " + theirs);
    }
  }

  String markdown() {
    double ratio = ours.value() / theirs.value();
    return String.format(
        Locale.ROOT,
        "| %s | %s | %s | %s | %.3g | %s | %s |",
        work,
        ours,
        beside,
        theirs,
        ratio,
        target,
        target.metBy(ratio) ? "yes" : "NO");
  }
}
