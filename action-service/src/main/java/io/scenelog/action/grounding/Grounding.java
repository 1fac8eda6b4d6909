package io.scenelog.action.grounding;

import static io.scenelog.contracts.error.ErrorCode.TOO_LARGE;

import io.scenelog.action.grounding.Reading.Missed;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.action.Step;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Manifest;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Settles which bodies some referents mean: all that they say, or nothing. */
public final class Grounding {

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
      throw Ungrounded.refusal(
          names.scene(), List.of(new Missed("the selection", "is empty", List.of())));
    }
    return them;
  }

  /** The bodies of each step, or one {@code ungrounded} refusal for them all. */
  public List<List<Body>> resolve(List<Step> steps) {
    var bodies = new ArrayList<List<Body>>();
    var missed = new ArrayList<Missed>();
    long total = 0;
    for (Step step : steps) {
      List<Reading> readings =
          step.aimed() && missed.size() < Ungrounded.REPORTED ? read(step) : List.of();
      missed.addAll(Lists.misses(readings));
      bodies.add(Lists.bodies(readings));
      total += bodies.getLast().size();
      checkSize(total);
    }
    if (!missed.isEmpty()) {
      throw Ungrounded.refusal(
          names.scene(), missed.stream().distinct().limit(Ungrounded.REPORTED).toList());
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
      if (missed >= Ungrounded.REPORTED) {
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
}
