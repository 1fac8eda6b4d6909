package io.scenelog.geometry.assembly;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells sub-assemblies of one name apart within their assembly: "leg", "leg (2)", "leg (3)". */
public final class SiblingNames {
  private static final Pattern SUFFIX = Pattern.compile(" \\(\\d+\\)$");

  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> lastNumber = new HashMap<>();

  /** The name of the group for the next sub-assembly. */
  public String distinct(String name) {
    String free = next(name);
    taken.add(free);
    return free;
  }

  /** The name to write for the next group, so that reading it gives the group's name again. */
  String original(String group) {
    String bare = SUFFIX.matcher(group).replaceFirst("");
    String written = next(bare).equals(group) ? bare : group;
    taken.add(group);
    return written;
  }

  private String next(String name) {
    int number = lastNumber.getOrDefault(name, 1);
    while (taken.contains(numbered(name, number))) {
      number++;
    }
    lastNumber.put(name, number);
    return numbered(name, number);
  }

  private static String numbered(String name, int number) {
    return number == 1 ? name : name + " (" + number + ")";
  }
}
