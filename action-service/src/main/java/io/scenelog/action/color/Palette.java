package io.scenelog.action.color;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import io.scenelog.action.Resources;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.manifest.Rgba;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The colours that have names: materials, those of CSS, and those of the xkcd survey. */
final class Palette {
  private static final Map<String, String> SPELLINGS =
      Map.of("gray", "grey", "aluminum", "aluminium", "ized", "ised", "fiber", "fibre");
  private static final List<String> LIKENESS = List.of("ish", "like", "ey", "y", "en");

  /** Letters. A shorter word has a meaning of its own: "tiny" is not like tin. */
  private static final int SHORTEST_LIKENESS = 5;

  private static final Map<String, Rgba> MATERIALS = load("materials.json");
  private static final Map<String, Rgba> CSS = load("html.json");
  private static final Map<String, Rgba> EVERYDAY = load("xkcd.json");

  @JsonIgnoreProperties(ignoreUnknown = true)
  private record Entry(String name, String hex) {}

  private Palette() {}

  /**
   * One word is CSS first. Several are everyday speech first, since CSS's darkgrey is lighter than
   * its grey.
   */
  static Optional<Rgba> find(List<String> words) {
    String key = String.join("", words);
    return (words.size() == 1
            ? Stream.of(CSS, MATERIALS, EVERYDAY)
            : Stream.of(MATERIALS, EVERYDAY, CSS))
        .flatMap(names -> Stream.ofNullable(names.get(key)))
        .findFirst();
  }

  /** The colour behind "reddish", "bluish", "coppery" or "golden". */
  static Optional<Rgba> resembling(String word) {
    return LIKENESS.stream()
        .filter(ending -> word.endsWith(ending) && word.length() >= SHORTEST_LIKENESS)
        .map(ending -> word.substring(0, word.length() - ending.length()))
        .flatMap(stem -> Stream.of(stem, stem + "e", stem.replaceFirst("(.)\\1$", "$1")))
        .flatMap(stem -> find(List.of(stem)).stream())
        .findFirst();
  }

  static String respelt(String word) {
    String respelt = word;
    for (Map.Entry<String, String> spelling : SPELLINGS.entrySet()) {
      respelt = respelt.replace(spelling.getKey(), spelling.getValue());
    }
    return respelt;
  }

  private static Map<String, Rgba> load(String file) {
    return Arrays.stream(Json.read(Resources.bytes(Palette.class, file), Entry[].class))
        .collect(
            Collectors.toUnmodifiableMap(
                entry -> respelt(entry.name().replaceAll("[ ']", "")),
                entry -> Notation.read(entry.hex().toLowerCase(Locale.ROOT)).orElseThrow(),
                (first, _) -> first));
  }
}
