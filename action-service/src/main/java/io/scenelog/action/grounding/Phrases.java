package io.scenelog.action.grounding;

import io.scenelog.action.grounding.Reading.Found;
import io.scenelog.action.grounding.Reading.Missed;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.GroupPath;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads one noun phrase: a name with its article, the selection, or the whole scene.
 *
 * @param them what "them" means; it is asked only when the words say so
 */
record Phrases(Names names, Supplier<List<Body>> them) {
  private static final String THINGS =
      "(?:parts?|bod(?:y|ies)|components?|ones?|items?|pieces?|objects?|things?)";
  private static final Pattern SELECTION =
      Pattern.compile(
          "(?:(?:all|both|each|only|just) (?:of )?)?(?:them|it|(?:these|those|this|that)(?: %1$s)?|(?:(?:the|my|this) )?(?:current )?selection|(?:the )?(?:currently )?(?:selected|highlighted)(?: %1$s)?|(?:whats|what is|whatever is|everything) selected)|them (?:all|both)"
              .formatted(THINGS));
  private static final Pattern EVERYTHING =
      Pattern.compile(
          "everything|all|all of it|it all|the (?:whole )?lot|(?:all (?:of )?(?:the )?|every |each )%s|the (?:parts|bodies|components)|(?:all of )?(?:(?:the|this) )?(?:(?:whole|entire|full|complete) )?(?:assembly|model|scene)|(?:the )?(?:whole|entire) thing"
              .formatted(THINGS));
  private static final Pattern THE_REST =
      Pattern.compile(
          "(?:everything|all) else|(?:all )?(?:the )?(?:rest|others|other %1$s)|every other %1$s"
              .formatted(THINGS));
  private static final Pattern WITHIN =
      Pattern.compile("(?i)\\s(?:in|of|on|from|inside|within)\\s|/");

  /** More places to split a phrase than anyone means. */
  private static final int MOST_SPLITS = 6;

  /** The things that a phrase names, and whether it names just as many as it says. */
  private record Named(Determiner determiner, Names.Match match) {
    Reading among(String text, List<Thing> things) {
      return !match.rivals() && determiner.fits(things.size(), match.plural())
          ? new Found(Thing.bodiesOf(things))
          : determiner.count() > 0 && !match.rivals()
              ? new Missed(
                  text,
                  "names " + things.size() + ", not " + determiner.count(),
                  things.stream().map(Thing::handle).toList())
              : Missed.ambiguous(text, things);
    }
  }

  /** Empty if the words mean nothing as one phrase, though they may as a list of several. */
  Optional<Reading> read(String text) {
    if (text.length() > Limits.NAME_CHARACTERS * 2) {
      return Optional.empty();
    }
    return whole(text).or(() -> within(text));
  }

  boolean isName(String text) {
    return path(text).isPresent()
        || named(text, Spelling.words(text)).isPresent()
        || within(text).isPresent();
  }

  private Optional<Reading> whole(String text) {
    List<String> words = Spelling.words(text);
    return path(text)
        .or(
            () ->
                named(text, words)
                    .map(named -> named.among(text, named.match().things()))
                    .map(reading -> orId(text, reading)))
        .or(() -> pronoun(text, String.join(" ", words)));
  }

  /** An id that is spelt out is never ambiguous. */
  private Reading orId(String text, Reading reading) {
    return reading instanceof Found ? reading : byId(text).orElse(reading);
  }

  Optional<Reading> byId(String text) {
    return BodyId.find(text)
        .flatMap(names.scene().bodies()::find)
        .map(body -> new Found(List.of(body)));
  }

  private Optional<Reading> path(String text) {
    if (!text.contains("/") || text.chars().filter(c -> c == '/').count() > Limits.TREE_DEPTH - 1) {
      return Optional.empty();
    }
    Bodies bodies = names.scene().bodies();
    return Optional.of(GroupPath.parse(text))
        .filter(path -> !path.names().isEmpty() && bodies.hasGroup(path))
        .map(path -> new Found(bodies.under(path).toList()));
  }

  private Optional<Named> named(String text, List<String> words) {
    return named(words, name -> names.find(text, name));
  }

  private static Optional<Named> named(
      List<String> words, Function<List<String>, Optional<Names.Match>> find) {
    for (Determiner determiner : Determiner.of(words)) {
      Optional<Names.Match> match = find.apply(words.subList(determiner.length(), words.size()));
      // "The 3 bolt" is no count, and with a singular a number is part of some other name.
      if (match.isPresent()
          && (determiner.count() < 2
              || match.get().plural()
              || match.get().things().size() == determiner.count())) {
        return Optional.of(new Named(determiner, asMembers(determiner, match.get())));
      }
    }
    return Optional.empty();
  }

  private Optional<Reading> pronoun(String text, String plain) {
    Bodies bodies = names.scene().bodies();
    if (EVERYTHING.matcher(plain).matches()) {
      return Optional.of(unlessEmpty(bodies.all(), text, "is nothing, as the scene has no bodies"));
    }
    boolean rest = THE_REST.matcher(plain).matches();
    if (!rest && !SELECTION.matcher(plain).matches()) {
      return Optional.empty();
    }
    List<Body> selected = them.get();
    if (!rest || selected.isEmpty()) {
      return Optional.of(
          unlessEmpty(selected, text, "goes by the selection, but nothing is selected"));
    }
    return Optional.of(Lists.without(text, bodies.all(), selected));
  }

  /** "The nuts in the rod assembly", or "rod-assembly/nut". */
  private Optional<Reading> within(String text) {
    for (MatchResult split : WITHIN.matcher(text).results().limit(MOST_SPLITS).toList()) {
      String left = text.substring(0, split.start()).strip();
      String right = text.substring(split.end()).strip();
      boolean path = split.group().equals("/");
      String inner = path ? right : left;
      if (scope(path ? left : right).orElse(null) instanceof Found(Collection<Body> scope)) {
        Optional<Reading> reading = inside(text, inner, scope);
        if (reading.isPresent()) {
          return reading;
        }
      }
    }
    return Optional.empty();
  }

  /** Parts lie in a sub-assembly, and not in the part that it is named after. */
  private Optional<Reading> scope(String text) {
    return named(Spelling.words(text), name -> names.findWhole(text, name))
        .map(named -> named.among(text, named.match().things()))
        .filter(Found.class::isInstance)
        .or(() -> whole(text));
  }

  private Optional<Reading> inside(String text, String inner, Collection<Body> scope) {
    List<String> words = Spelling.words(inner);
    if (EVERYTHING.matcher(String.join(" ", words)).matches()) {
      // "Everything inside the housing" is not the housing.
      return scope.size() > 1 ? Optional.of(new Found(scope)) : Optional.empty();
    }
    Set<BodyKey> keys = scope.stream().map(Body::key).collect(Collectors.toSet());
    return named(inner, words)
        .flatMap(
            named -> {
              List<Thing> things =
                  named.match().things().stream()
                      .filter(
                          thing ->
                              thing.bodies().stream().allMatch(body -> keys.contains(body.key())))
                      .toList();
              return things.isEmpty() ? Optional.empty() : Optional.of(named.among(text, things));
            });
  }

  /** "Both sensors" counts the members of the group. */
  private static Names.Match asMembers(Determiner determiner, Names.Match match) {
    return determiner.count() > 1 && match.things().size() == 1
        ? new Names.Match(
            match.things().getFirst().bodies().stream().map(Thing::of).toList(),
            match.plural(),
            match.rivals())
        : match;
  }

  private static Reading unlessEmpty(Collection<Body> bodies, String text, String why) {
    return bodies.isEmpty() ? new Missed(text, why, List.of()) : new Found(bodies);
  }
}
