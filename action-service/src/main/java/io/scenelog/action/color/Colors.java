package io.scenelog.action.color;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.schema.Excerpt;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;

/** Resolves free-form colours: a CSS notation, or a name with any modifiers before it. */
public final class Colors {
  private static final Pattern QUOTES = Pattern.compile("[\"“”'‘’`]");
  private static final Pattern SEPARATORS = Pattern.compile("(?U)[\\s_-]+");
  private static final int MOST_WORDS = 10;

  /** Words that say nothing of the colour. */
  private static final Set<String> IDLE =
      Set.of(
          "a",
          "an",
          "the",
          "some",
          "of",
          "shade",
          "tone",
          "color",
          "colour",
          "colored",
          "coloured",
          "finish",
          "ish",
          "kind",
          "kinda",
          "sort",
          "sorta",
          "nice",
          "plain",
          "pure",
          "solid",
          "something",
          "paint",
          "painted",
          "plated",
          "coated",
          "coat");

  /** What a colour may be said to be on, as in "blue anodised aluminium". */
  private static final Set<String> CARRIERS =
      Set.of(
          "plastic",
          "abs",
          "pla",
          "petg",
          "nylon",
          "rubber",
          "metal",
          "aluminium",
          "steel",
          "enamel",
          "chrome");

  /** What a more exact name may be followed by, as in "gunmetal grey". */
  private static final Set<String> FAMILIES =
      Set.of(
          "black", "grey", "white", "red", "orange", "yellow", "green", "blue", "purple", "pink",
          "brown", "silver", "gold");

  /** What "reddish" adds to the colour after it. */
  private static final double TINGE = 0.3;

  private Colors() {}

  /** The colour that the words describe, or a refusal. */
  public static Rgba resolve(String words) {
    return find(words)
        .orElseThrow(
            () ->
                new Refusal(
                    ErrorCode.INVALID_ARGUMENT,
                    "'%s' is no colour that Scenelog knows. Try a name such as 'dark teal' or 'brass', a hex code such as #b5a642, rgb() or hsl().",
                    Excerpt.of(words)));
  }

  public static Optional<Rgba> find(String text) {
    String plain = QUOTES.matcher(text).replaceAll("").strip().toLowerCase(Locale.ROOT);
    return Notation.read(plain).or(() -> described(words(plain)));
  }

  private static List<String> words(String text) {
    return SEPARATORS
        .splitAsStream(
            text.replaceAll("powder[ -]?coat", "coat")
                .replaceAll("\\bhi(gh)?[ -]?vi[sz](ibility)?\\b", "fluorescent")
                .replaceAll("[ -](like|look)$", ""))
        .filter(word -> !word.isEmpty() && !IDLE.contains(word))
        .map(Palette::respelt)
        .toList();
  }

  /**
   * A published name comes before a modifier, so "sky blue" and "light blue" are what people mean
   * by them.
   */
  private static Optional<Rgba> described(List<String> words) {
    if (words.isEmpty() || words.size() > MOST_WORDS) {
      return Optional.empty();
    }
    Optional<Rgba> named = Palette.find(words);
    if (words.size() == 1) {
      return named
          .or(() -> Palette.resembling(words.getFirst()))
          .or(() -> Notation.read(words.getFirst()));
    }
    return named
        .or(() -> modified(words.getFirst(), words.subList(1, words.size())))
        .or(() -> finished(words.subList(0, words.size() - 1), words.getLast()));
  }

  private static Optional<Rgba> modified(String first, List<String> rest) {
    Optional<Modifier> degreeOf = Modifier.of(rest.getFirst());
    OptionalDouble degree = Modifier.degree(first);
    if (degree.isPresent() && degreeOf.isPresent()) {
      return described(rest.subList(1, rest.size()))
          .map(color -> degreeOf.get().apply(color, degree.getAsDouble()));
    }
    Optional<Modifier> modifier = Modifier.of(first);
    return modifier.isPresent()
        ? described(rest).map(color -> modifier.get().apply(color, 1))
        : Palette.resembling(first)
            .flatMap(tinge -> described(rest).map(color -> Modifier.mix(color, tinge, TINGE)));
  }

  private static Optional<Rgba> finished(List<String> color, String last) {
    if (FAMILIES.contains(last)) {
      return Palette.find(color)
          .flatMap(
              exact ->
                  Palette.find(List.of(last)).map(family -> Modifier.mix(exact, family, TINGE)));
    }
    return CARRIERS.contains(last)
        ? described(color)
        : Modifier.of(last)
            .filter(Modifier::isFinish)
            .flatMap(finish -> described(color).map(plain -> finish.apply(plain, 1)));
  }
}
