package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.geometry.reconstruction.surface.Picks;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits each winner of a contest again to just what it won, which frees it of its neighbours' pull,
 * joins those that one surface fits, and splits those that two fit.
 */
final class Revision {
  /** So many neighbours lend their axes. */
  private static final int HINTS = 4;

  private static final int JOINT_SAMPLE = 120;

  /** In variances: what joining may add to either side's sum of squares, and to its mean. */
  private static final double JOINING_PRICE = 12;

  private static final double JOINING_PRICE_PER_VERTEX = 0.3;

  private record Union(Holding one, Holding other, Sheet sheet, double strain) {}

  private final Cloud cloud;
  private final Choice choice;
  private final Growers growers;
  private final Contest contest;
  private final Map<Integer, Holding> holdings;

  Revision(Cloud cloud, Choice choice, Growers growers, Contest contest) {
    this.cloud = cloud;
    this.choice = choice;
    this.growers = growers;
    this.contest = contest;
    this.holdings = Holding.all(cloud, contest);
  }

  /** The candidates for the next contest. A bold revision also splits holdings and fills gaps. */
  List<Candidate> run(boolean bold) {
    List<Candidate> next = new ArrayList<>();
    growers
        .map(joined(), (growth, holding) -> revised(holding, bold, growth))
        .forEach(next::addAll);
    if (bold) {
      next.addAll(
          growers.map(
              Gaps.among(holdings, cloud, contest),
              (growth, gap) -> growth.spread(chosen(gap).sheet(), gap.owned())));
    }
    return next;
  }

  private List<Candidate> revised(Holding holding, boolean splitting, Growth growth) {
    Holding refitted = chosen(holding);
    List<Holding> parts = splitting ? Splitting.of(refitted, cloud, choice) : List.of();
    if (!parts.isEmpty()) {
      return parts.stream().map(part -> growth.spread(chosen(part).sheet(), part.owned())).toList();
    }
    Candidate before = contest.candidates().get(holding.candidate());

    return List.of(
        choice.alike(holding.sample(), before.sheet(), refitted.sheet())
            ? before.on(refitted.sheet())
            : growth.spread(refitted.sheet(), holding.owned()));
  }

  private Holding chosen(Holding holding) {
    List<Surface> hints =
        neighbours(holding, _ -> true).limit(HINTS).map(hint -> hint.sheet().surface()).toList();
    return holding.with(
        choice.best(holding.sample(), holding.sheet(), hints, holding.rim()),
        holding.owned(),
        holding.sample());
  }

  private Stream<Holding> neighbours(Holding holding, Predicate<Contacts.Contact> across) {
    return holding.contacts().stream()
        .filter(across)
        .map(contact -> Objects.requireNonNull(holdings.get(contact.other())));
  }

  /** The holdings, with each joined to at most one other. */
  private List<Holding> joined() {
    List<Union> unions =
        List.copyOf(holdings.values()).parallelStream()
            .flatMap(
                one ->
                    neighbours(one, Contacts.Contact::mostlySmooth)
                        .filter(other -> other.owned().length <= one.owned().length)
                        .map(other -> union(one, other)))
            .filter(union -> union.strain() < 1)
            .sorted(Comparator.comparingDouble(Union::strain))
            .toList();
    Map<Integer, Holding> single = new TreeMap<>(holdings);
    List<Holding> joined = new ArrayList<>();
    for (Union union : unions) {
      Holding one = union.one();
      Holding other = union.other();
      if (single.containsKey(one.candidate()) && single.containsKey(other.candidate())) {
        single.remove(one.candidate());
        single.remove(other.candidate());
        joined.add(
            one.with(
                union.sheet(),
                both(one.owned(), other.owned()),
                both(one.sample(), other.sample())));
      }
    }
    joined.addAll(single.values());
    return joined;
  }

  private Union union(Holding one, Holding other) {
    int[] first = Picks.of(one.sample(), JOINT_SAMPLE);
    int[] second = Picks.of(other.sample(), JOINT_SAMPLE);
    Sheet sheet = choice.refit(one.sheet(), both(first, second));
    return new Union(
        one,
        other,
        sheet,
        Math.max(strain(first, one.sheet(), sheet), strain(second, other.sheet(), sheet)));
  }

  /** How much worse a joint surface fits one side than its own does, as a multiple of the price. */
  private double strain(int[] sample, Sheet own, Sheet joint) {
    double worse = choice.misfit(sample, joint.surface()) - choice.misfit(sample, own.surface());
    return worse / (JOINING_PRICE / sample.length + JOINING_PRICE_PER_VERTEX);
  }

  private static int[] both(int[] first, int[] second) {
    return IntStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
  }
}
