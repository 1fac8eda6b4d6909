package io.scenelog.contracts.error;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Suggests what a mistyped name meant. It only ever suggests: nothing acts on a near match. */
public final class NearestNames {
  private static final int OFFERED = 5;

  private NearestNames() {}

  /** The known names that share most letter pairs with the given one, nearest first. */
  public static List<String> to(String name, Stream<String> known) {
    record Scored(String name, double likeness) {}
    int[] wanted = letterPairs(name);
    var best = new ArrayList<Scored>();
    known.forEachOrdered(
        other -> {
          var scored = new Scored(other, likeness(wanted, letterPairs(other)));
          if ((best.size() < OFFERED || scored.likeness() > best.getLast().likeness())
              && !best.contains(scored)) {
            best.add(scored);
            best.sort(Comparator.comparingDouble(Scored::likeness).reversed());
            best.subList(Math.min(OFFERED, best.size()), best.size()).clear();
          }
        });
    return best.stream().map(Scored::name).toList();
  }

  private static int[] letterPairs(String name) {
    String padded = " " + name.toLowerCase(Locale.ROOT) + " ";
    int[] pairs = new int[padded.length() - 1];
    Arrays.setAll(pairs, i -> padded.charAt(i) << 16 | padded.charAt(i + 1));
    Arrays.sort(pairs);
    return pairs;
  }

  private static double likeness(int[] a, int[] b) {
    int shared = 0;
    for (int i = 0, j = 0; i < a.length && j < b.length; ) {
      int order = Integer.compare(a[i], b[j]);
      shared += order == 0 ? 1 : 0;
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return 2.0 * shared / (a.length + b.length);
  }
}
