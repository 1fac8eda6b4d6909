package io.scenelog.scene.exchange;

import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Manifest;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes ids from parts' names, each one new to the scene. */
final class FreshIds {
  private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}.-]+");
  private static final Pattern LOOSE_ENDS = Pattern.compile("^[_.]+|[_.]+$");
  private static final int STEM_CODE_POINTS = 60;

  private final Manifest scene;
  private final String prefix;
  private final Set<BodyId> given = new HashSet<>();
  private final Map<String, Integer> lastSuffix = new HashMap<>();

  FreshIds(Manifest scene, String prefix) {
    this.scene = scene;
    this.prefix = prefix;
  }

  /** "M3 Nut" gives {@code m3_nut}, and then {@code m3_nut_2}. */
  BodyId next(String name) {
    String stem = prefix + stem(name);
    while (true) {
      int suffix = lastSuffix.merge(stem, 1, Integer::sum);
      var id = new BodyId(suffix == 1 ? stem : stem + "_" + suffix);
      if (!scene.contains(id) && given.add(id)) {
        return id;
      }
    }
  }

  private static String stem(String name) {
    int[] kept =
        SEPARATORS
            .matcher(name.toLowerCase(Locale.ROOT))
            .replaceAll("_")
            .codePoints()
            .limit(STEM_CODE_POINTS)
            .toArray();
    String stem = LOOSE_ENDS.matcher(new String(kept, 0, kept.length)).replaceAll("");
    return stem.isEmpty() ? "part" : stem;
  }
}
