package io.scenelog.geometry.assembly;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Says what an import or export left out or found faulty, in a few lines however many parts it hit.
 */
public final class Warnings {
  private static final int NAMES_SHOWN = 10;

  private final Map<String, Set<String>> subjects = new LinkedHashMap<>();

  public void add(String sentence) {
    subjects.putIfAbsent(sentence, new LinkedHashSet<>());
  }

  /** Adds a name to the list that follows a sentence. */
  public void add(String sentence, String name) {
    subjects.computeIfAbsent(sentence, _ -> new LinkedHashSet<>()).add(name);
  }

  public List<String> list() {
    return subjects.entrySet().stream()
        .map(entry -> line(entry.getKey(), entry.getValue()))
        .toList();
  }

  private static String line(String sentence, Set<String> names) {
    if (names.isEmpty()) {
      return sentence;
    }
    String shown = names.stream().limit(NAMES_SHOWN).collect(Collectors.joining("', '", "'", "'"));
    String more =
        names.size() > NAMES_SHOWN ? " and " + (names.size() - NAMES_SHOWN) + " more" : "";
    return sentence + ": " + shown + more + ".";
  }
}
