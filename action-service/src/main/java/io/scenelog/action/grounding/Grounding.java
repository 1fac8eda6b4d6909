package io.scenelog.action.grounding;

import static io.scenelog.contracts.error.ErrorCode.TOO_LARGE;
import static io.scenelog.contracts.error.ErrorCode.UNGROUNDED;

import io.scenelog.action.grounding.Reading.Missed;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.action.Step;
import io.scenelog.contracts.error.NearestNames;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Group;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.PartNote;
import io.scenelog.contracts.schema.Excerpt;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Settles which bodies some referents mean: all that they say, or nothing. */
public final class Grounding {
  /** Unresolved referents that one refusal names, and meanings that it offers for each. */
  private static final int REPORTED = 20;

  private final Names names;
  private final Phrases phrases;
  private final boolean idsFirst;

  /**
   * Grounds an agent's referents, in which a body's exact id means that body.
   *
   * @param them what "them" means
   */
  public Grounding(Manifest scene, Lexicon lexicon, Supplier<List<Body>> them) {
    this(new Names(scene, lexicon), them, true);
  }

  private Grounding(Names names, Supplier<List<Body>> them, boolean idsFirst) {
    this.names = names;
    this.phrases = new Phrases(names, them);
    this.idsFirst = idsFirst;
  }

  /** For a person's sentence, in which every referent is tried as a name first. */
  public Grounding namesFirst() {
    return new Grounding(names, phrases.them(), false);
  }

  /** With "them" and "the rest" going by these bodies, and not by the selection. */
  public Grounding speakingOf(List<Body> them) {
    return new Grounding(names, () -> them, idsFirst);
  }

  /** The bodies that a referent means, if all of it is grounded. */
  public Optional<List<Body>> find(String referent) {
    List<Reading> readings = read(List.of(referent));
    return Lists.misses(readings).isEmpty()
        ? Optional.of(Lists.bodies(readings))
        : Optional.empty();
  }

  /** The bodies that have those {@link Spelling#words} as a name, an alias or a group's name. */
  public List<Body> mentioned(List<String> words) {
    return List.copyOf(Thing.bodiesOf(names.mentioned(words)));
  }

  /** Whether a phrase is one name, even an ambiguous one, and not a list or a pronoun. */
  public boolean isName(String phrase) {
    return phrases.isName(phrase);
  }

  /** What "them" means, or a refusal if that is nothing. */
  public List<Body> selection() {
    List<Body> them = phrases.them().get();
    if (them.isEmpty()) {
      throw refusal(List.of(new Missed("the selection", "is empty", List.of())));
    }
    return them;
  }

  /** The bodies of each step, or one {@code ungrounded} refusal for them all. */
  public List<List<Body>> resolve(List<Step> steps) {
    var bodies = new ArrayList<List<Body>>();
    var missed = new ArrayList<Missed>();
    long total = 0;
    for (Step step : steps) {
      List<Reading> readings = step.aimed() && missed.size() < REPORTED ? read(step) : List.of();
      missed.addAll(Lists.misses(readings));
      bodies.add(Lists.bodies(readings));
      total += bodies.getLast().size();
      checkSize(total);
    }
    if (!missed.isEmpty()) {
      throw refusal(missed.stream().distinct().limit(REPORTED).toList());
    }
    return bodies;
  }

  private List<Reading> read(Step step) {
    List<String> targets = step.targets();
    List<String> except = Objects.requireNonNullElse(step.except(), List.of());
    List<Reading> kept =
        targets == null ? List.of(new Reading.Found(names.scene().bodies().all())) : read(targets);
    if (except.isEmpty()) {
      return kept;
    }
    String text =
        (targets == null ? "everything" : String.join(", ", targets))
            + " except "
            + String.join(", ", except);
    return Lists.carve(text, kept, read(except));
  }

  private List<Reading> read(List<String> referents) {
    var readings = new ArrayList<Reading>();
    int missed = 0;
    long total = 0;
    for (String referent : new LinkedHashSet<>(referents)) {
      Optional<Reading> id = idsFirst ? phrases.byId(referent) : Optional.empty();
      List<Reading> more =
          id.map(List::of).orElseGet(() -> new Lists(phrases).read(referent.strip()));
      readings.addAll(more);
      missed += Lists.misses(more).size();
      total +=
          more.stream()
              .mapToLong(
                  reading -> reading instanceof Reading.Found found ? found.bodies().size() : 0)
              .sum();
      checkSize(total);
      if (missed >= REPORTED) {
        break;
      }
    }
    return readings;
  }

  private static void checkSize(long targets) {
    if (targets > Limits.TARGETS) {
      throw new Refusal(
          TOO_LARGE,
          "One call's actions have at most %,d targets in all. Send fewer at a time.",
          Limits.TARGETS);
    }
  }

  private Refusal refusal(List<Missed> missed) {
    List<String> known =
        missed.stream().allMatch(miss -> !miss.meanings().isEmpty()) ? List.of() : knownNames();
    List<String> candidates =
        missed.stream().flatMap(miss -> candidates(miss, known)).distinct().toList();
    String reasons =
        missed.stream()
            .map(miss -> "'%s' %s.".formatted(Excerpt.of(miss.words()), miss.why()))
            .collect(Collectors.joining(" "));
    String advice =
        candidates.isEmpty()
            ? ""
            : " Candidates: "
                + candidates.stream()
                    .limit(REPORTED)
                    .map(Excerpt::of)
                    .collect(Collectors.joining(", "))
                + ".";
    return new Refusal(
            UNGROUNDED,
            "Nothing ran. %s%s Use a whole name or an id, or confirm a name with describe_parts.",
            reasons,
            advice)
        .with("unresolved", missed.stream().map(Missed::words).toList())
        .with("candidates", candidates);
  }

  /** The names that hold all of the words, and then those that are spelt most like them. */
  private static Stream<String> candidates(Missed miss, List<String> known) {
    if (!miss.meanings().isEmpty()) {
      return miss.meanings().stream().limit(REPORTED);
    }
    List<String> words =
        Spelling.words(Excerpt.of(miss.words())).stream()
            .filter(word -> !word.equals("the"))
            .toList();
    List<String> stems =
        words.stream()
            .map(word -> Plurals.isPlural(word) ? word.substring(0, word.length() - 1) : word)
            .toList();
    Stream<String> holding =
        known.stream()
            .filter(name -> stems.stream().allMatch(name.toLowerCase(Locale.ROOT)::contains))
            .limit(REPORTED);
    return Stream.concat(
        holding, NearestNames.to(String.join(" ", words), known.stream()).stream());
  }

  private List<String> knownNames() {
    Manifest scene = names.scene();
    return Stream.of(
            scene
                .itemsOf(Group.class)
                .filter(group -> scene.bodies().existing(group.bodies()).findAny().isPresent())
                .flatMap(group -> Stream.concat(Stream.of(group.name()), group.aliases().stream())),
            scene.bodies().stream().map(Body::name),
            scene
                .itemsOf(PartNote.class)
                .filter(note -> scene.bodies().find(note.body()).isPresent())
                .flatMap(note -> note.aliases().stream()),
            Lexicon.subAssemblies(scene.bodies().stream()).stream()
                .map(path -> path.names().getLast()))
        .flatMap(Function.identity())
        .distinct()
        .toList();
  }
}
