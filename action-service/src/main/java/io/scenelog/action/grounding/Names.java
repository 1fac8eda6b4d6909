package io.scenelog.action.grounding;

import io.scenelog.action.grounding.Sense.Kind;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Group;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Manifest;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what one name means, with no article before it and no list in it. */
record Names(Manifest scene, Lexicon lexicon) {
  private static final Set<Kind> ANY = Set.of(Kind.NAME, Kind.ALIAS, Kind.GROUP, Kind.SUB_ASSEMBLY);
  private static final Set<Kind> PARTS = Set.of(Kind.NAME, Kind.ALIAS);
  private static final Set<Kind> WHOLES = Set.of(Kind.GROUP, Kind.SUB_ASSEMBLY);

  /** Nouns after a name that say which kind of thing it names, the longer ones first. */
  private static final List<Map.Entry<List<String>, Set<Kind>>> KIND_NOUNS =
      List.of(
          Map.entry(List.of("sub", "assembly"), WHOLES),
          Map.entry(List.of("subassembly"), WHOLES),
          Map.entry(List.of("assembly"), WHOLES),
          Map.entry(List.of("group"), WHOLES),
          Map.entry(List.of("part"), PARTS));

  /**
   * The things of that name.
   *
   * @param plural whether the words were the plural of it
   * @param rivals whether the things merely share the name, so that the words cannot mean them all
   */
  record Match(List<Thing> things, boolean plural, boolean rivals) {}

  /** As written first, then in the other number, then with a noun for its kind, then as an id. */
  Optional<Match> find(String written, List<String> words) {
    return inEitherNumber(written, words, ANY)
        .or(() -> withKindNoun(written, words))
        .or(
            () ->
                Plurals.singulars(words).stream()
                    .flatMap(one -> withKindNoun(written, one).stream())
                    .findFirst()
                    .map(match -> new Match(match.things(), true, match.rivals())))
        .or(() -> inEitherNumber(written, words, Set.of(Kind.ID)));
  }

  /** Only a group or a sub-assembly, even if a part has the same name. */
  Optional<Match> findWhole(String written, List<String> words) {
    return inEitherNumber(written, words, WHOLES);
  }

  /** Only as the name is written or in the plural, which is how a text mentions a part. */
  List<Thing> mentioned(List<String> words) {
    return exactly("", Spelling.key(words), ANY, false)
        .or(() -> asPlural("", words, ANY))
        .map(Match::things)
        .orElse(List.of());
  }

  private Optional<Match> inEitherNumber(String written, List<String> words, Set<Kind> kinds) {
    String key = words.isEmpty() ? written.strip() : Spelling.key(words);
    boolean plural = !words.isEmpty() && Plurals.isPlural(words.getLast());
    return exactly(written, key, kinds, plural)
        .or(() -> asPlural(written, words, kinds))
        .or(() -> asSingular(written, words, kinds));
  }

  private Optional<Match> asPlural(String written, List<String> words, Set<Kind> kinds) {
    return Plurals.singulars(words).stream()
        .flatMap(one -> exactly(written, Spelling.key(one), kinds, true).stream())
        .findFirst();
  }

  /** "The sensor" is one member of the group "sensors", and not the group. */
  private Optional<Match> asSingular(String written, List<String> words, Set<Kind> kinds) {
    return Plurals.plurals(words).stream()
        .flatMap(many -> exactly(written, Spelling.key(many), kinds, false).stream())
        .findFirst()
        .map(
            match ->
                new Match(
                    Thing.bodiesOf(match.things()).stream().map(Thing::of).toList(),
                    false,
                    match.rivals()));
  }

  private Optional<Match> withKindNoun(String written, List<String> words) {
    for (Map.Entry<List<String>, Set<Kind>> noun : KIND_NOUNS) {
      int end = words.size() - noun.getKey().size();
      if (end > 0 && words.subList(end, words.size()).equals(noun.getKey())) {
        List<String> name = words.subList(0, end);
        return exactly(written, Spelling.key(name), noun.getValue(), false)
            .or(
                () ->
                    Plurals.plurals(name).stream()
                        .flatMap(
                            many ->
                                exactly(written, Spelling.key(many), noun.getValue(), false)
                                    .stream())
                        .findFirst());
      }
    }
    return Optional.empty();
  }

  private Optional<Match> exactly(String written, String key, Set<Kind> kinds, boolean plural) {
    List<Sense> senses =
        lexicon.senses(key).stream()
            .filter(sense -> kinds.contains(sense.kind()))
            .sorted(Comparator.comparing(Sense::subject))
            .toList();
    if (senses.isEmpty()) {
      return Optional.empty();
    }
    // "The plates" takes in Plate v2, but "the plate" does so only if nothing is called just Plate.
    // A sub-assembly often has the name of its main part, and then the name means the part.
    Stream<Predicate<Sense>> ranks =
        Stream.of(
            sense -> (plural || sense.whole()) && sense.kind() != Kind.SUB_ASSEMBLY,
            sense -> sense.kind() != Kind.SUB_ASSEMBLY,
            sense -> plural || sense.whole(),
            _ -> true);
    return ranks
        .flatMap(rank -> weigh(senses.stream().filter(rank).toList(), written, plural).stream())
        .findFirst();
  }

  private Optional<Match> weigh(List<Sense> senses, String written, boolean plural) {
    List<Thing> parts = signed(written, bodies(senses, PARTS).map(Thing::of).toList());
    List<Thing> groups = subjects(senses, Kind.GROUP).flatMap(this::group).toList();
    if (!groups.isEmpty()) {
      List<Thing> both = Stream.concat(groups.stream(), parts.stream()).toList();
      boolean rivals = !parts.isEmpty() && !Thing.bodiesOf(parts).equals(Thing.bodiesOf(groups));
      return Optional.of(new Match(rivals ? both : groups, plural, rivals));
    }
    Set<GroupPath> paths =
        subjects(senses, Kind.SUB_ASSEMBLY)
            .map(GroupPath::parse)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    if (!paths.isEmpty()) {
      return Optional.of(
          new Match(
              outermost(paths).map(path -> Thing.of(path, scene.bodies())).toList(),
              plural,
              false));
    }
    List<Thing> things =
        parts.isEmpty() ? bodies(senses, Set.of(Kind.ID)).map(Thing::of).toList() : parts;
    return things.isEmpty()
        ? Optional.empty()
        : Optional.of(new Match(things, plural, parts.isEmpty() && things.size() > 1));
  }

  private static Stream<GroupPath> outermost(Set<GroupPath> paths) {
    return paths.stream()
        .filter(
            path ->
                IntStream.range(1, path.names().size())
                    .noneMatch(
                        depth -> paths.contains(new GroupPath(path.names().subList(0, depth)))));
  }

  /** A hyphen at the end is a sign and no separator: "Stop X-" is not "Stop X", if both exist. */
  private static List<Thing> signed(String written, List<Thing> parts) {
    List<Thing> alike =
        parts.stream().filter(part -> part.name().endsWith("-") == written.endsWith("-")).toList();
    return alike.isEmpty() ? parts : alike;
  }

  private Stream<Thing> group(String name) {
    return scene.item(Group.class, name).stream()
        .map(
            group ->
                new Thing(name + " group", name, scene.bodies().existing(group.bodies()).toList()))
        .filter(thing -> !thing.bodies().isEmpty());
  }

  private Stream<Body> bodies(List<Sense> senses, Set<Kind> kinds) {
    return scene
        .bodies()
        .existing(
            senses.stream()
                .filter(sense -> kinds.contains(sense.kind()))
                .map(sense -> new BodyKey(sense.subject()))
                .distinct()
                .toList());
  }

  private static Stream<String> subjects(List<Sense> senses, Kind kind) {
    return senses.stream().filter(sense -> sense.kind() == kind).map(Sense::subject).distinct();
  }
}
