package io.scenelog.geometry.clearance;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.inspection.AnalyzeClearance;
import io.scenelog.contracts.inspection.CheckClearance;
import io.scenelog.contracts.inspection.CheckClearance.Member;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.KernelException;
import io.scenelog.geometry.proximity.BoxTree;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/**
 * Checks the pairs of an assembly whose boxes are near enough. Two shapes in one pose to each other
 * are measured once, however often they occur, and in later jobs too.
 */
public final class Clearances {
  private static final int REMEMBERED = 100_000;

  /** No pair is begun this near the time limit, which would throw all the others' answers away. */
  private static final Duration RESERVE = Duration.ofMinutes(2);

  private static final Answer OUT_OF_TIME =
      new Answer(
          Optional.empty(),
          Optional.of("Time ran out before this pair. Check fewer bodies at once, with bodyIds."));

  /** Poses are the same if their numbers are to this many parts in one. */
  private static final double POSE_STEPS = 1e10;

  private static final Comparator<AnalyzeClearance.Pair> WORST_FIRST =
      Comparator.comparingDouble(AnalyzeClearance.Pair::distance)
          .thenComparingDouble(
              pair -> -Objects.requireNonNullElse(pair.overlapVolume(), Double.MIN_VALUE));

  private final Workbench bench;
  private final Cache<Question, Optional<Finding>> answers =
      Caffeine.newBuilder().maximumSize(REMEMBERED).executor(Runnable::run).build();

  private record Question(Shape first, Shape second, List<Long> pose, double within) {}

  private record Couple(Member a, Member b) {
    Placement pose() {
      return b.geometry().placement().then(a.geometry().placement().inverse());
    }

    Question question(double within) {
      return new Question(
          a.geometry().shape(),
          b.geometry().shape(),
          Arrays.stream(pose().rows()).mapToObj(value -> Math.round(value * POSE_STEPS)).toList(),
          within);
    }
  }

  private record Wanted(Shape shape, double fineness) {}

  /** What became of a question: a finding, none because they are far apart, or a failure. */
  private record Answer(Optional<Finding> finding, Optional<String> failure) {}

  public Clearances(Workbench bench) {
    this.bench = bench;
  }

  public AnalyzeClearance.Result check(CheckClearance job) {
    return check(job, job.timeLimit().minus(RESERVE));
  }

  AnalyzeClearance.Result check(CheckClearance job, Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    double closerThan = Objects.requireNonNullElse(job.closerThan(), Double.POSITIVE_INFINITY);
    double within = Math.max(closerThan, Encounter.CONTACT);
    List<Couple> couples = near(job.members(), within);
    var examples = new LinkedHashMap<Question, Couple>();
    couples.forEach(couple -> examples.putIfAbsent(couple.question(within), couple));
    Map<Question, Answer> answered = answerAll(examples, deadline);

    var pairs = new ArrayList<AnalyzeClearance.Pair>();
    var unchecked = new ArrayList<AnalyzeClearance.Unchecked>();
    for (Couple couple : couples) {
      Answer answer = Objects.requireNonNull(answered.get(couple.question(within)));
      answer
          .failure()
          .ifPresent(
              reason ->
                  unchecked.add(
                      new AnalyzeClearance.Unchecked(couple.a().id(), couple.b().id(), reason)));
      answer
          .finding()
          .filter(
              found ->
                  found.gap().length() == 0
                      || found.gap().length() < closerThan - Encounter.CONTACT)
          .ifPresent(found -> pairs.add(pair(couple, found)));
    }
    pairs.sort(WORST_FIRST);
    return ClearanceReport.of(job, pairs, unchecked);
  }

  private static List<Couple> near(List<Member> members, double within) {
    List<Member> firsts = members.stream().filter(Member::first).toList();
    List<Member> seconds = members.stream().filter(Member::second).toList();
    Map<BodyId, Integer> order = new HashMap<>();
    members.forEach(member -> order.put(member.id(), order.size()));
    Comparator<Member> inOrder = Comparator.comparing(member -> order.getOrDefault(member.id(), 0));
    var couples = new ArrayList<Couple>();
    tree(firsts)
        .pairs(
            tree(seconds),
            Placement.IDENTITY,
            new BoxTree.PairVisitor() {
              @Override
              public double reach() {
                return within;
              }

              @Override
              public void visit(int first, int second) {
                Member a = firsts.get(first);
                Member b = seconds.get(second);
                boolean metTwice = a.second() && b.first() && inOrder.compare(a, b) >= 0;
                if (!metTwice && a.geometry().bounds().distance(b.geometry().bounds()) <= within) {
                  couples.add(new Couple(a, b));
                }
                if (couples.size() > Limits.NEAR_PAIRS) {
                  throw new Refusal(
                      ErrorCode.TOO_LARGE,
                      "More than %,d pairs of bodies are near each other. Name fewer in bodyIds, or lower minClearance.",
                      Limits.NEAR_PAIRS);
                }
              }
            });
    couples.sort(Comparator.comparing(Couple::a, inOrder).thenComparing(Couple::b, inOrder));
    return couples;
  }

  private static BoxTree tree(List<Member> members) {
    List<Bounds> boxes = members.stream().map(member -> member.geometry().bounds()).toList();
    return new BoxTree(
        boxes.size(), boxes::get, boxes.stream().reduce(Bounds::union).orElseThrow());
  }

  /** Pairs differ a thousandfold in cost, so each thread takes the next as it becomes free. */
  private Map<Question, Answer> answerAll(Map<Question, Couple> examples, long deadline) {
    var answered = new ConcurrentHashMap<Question, Answer>();
    var waiting = new ConcurrentLinkedQueue<>(examples.entrySet());
    LoadingCache<Wanted, StandIn> standIns =
        Caffeine.newBuilder().build(wanted -> StandIn.of(wanted.shape(), wanted.fineness(), bench));
    Runnable work =
        () -> {
          for (Map.Entry<Question, Couple> next; (next = waiting.poll()) != null; ) {
            bench.cancellation().check();
            Question question = next.getKey();
            boolean late =
                System.nanoTime() - deadline >= 0 && !answers.asMap().containsKey(question);
            answered.put(
                question, late ? OUT_OF_TIME : answer(question, next.getValue().pose(), standIns));
          }
        };
    // These are not the common pool's threads, which building a standIn waits for.
    try (var threads = Executors.newThreadPerTaskExecutor(Thread.ofPlatform().factory())) {
      Stream.generate(() -> CompletableFuture.runAsync(work, threads))
          .limit(Math.min(examples.size(), Runtime.getRuntime().availableProcessors()))
          .toList()
          .forEach(CompletableFuture::join);
    } catch (CompletionException e) {
      bench.cancellation().check();
      throw e;
    }
    return answered;
  }

  private Answer answer(Question question, Placement pose, LoadingCache<Wanted, StandIn> standIns) {
    Optional<Finding> known = answers.asMap().get(question);
    if (known != null) {
      return new Answer(known, Optional.empty());
    }
    double fineness = StandIn.finenessFor(question.first(), question.second());
    try (var encounter =
        new Encounter(
            standIns.get(new Wanted(question.first(), fineness)),
            standIns.get(new Wanted(question.second(), fineness)),
            pose,
            bench.gauge())) {
      Optional<Finding> finding = encounter.finding(question.within());
      answers.put(question, finding);
      return new Answer(finding, Optional.empty());
    } catch (KernelException failed) {
      return new Answer(
          Optional.empty(), Optional.of("The geometry kernel failed: " + failed.getMessage()));
    } catch (Refusal refused) {
      return new Answer(Optional.empty(), Optional.of(refused.failure().detail()));
    }
  }

  private static AnalyzeClearance.Pair pair(Couple couple, Finding found) {
    return new AnalyzeClearance.Pair(
        couple.a().id(),
        couple.b().id(),
        found.gap().length(),
        found.overlap().isPresent() ? found.overlap().getAsDouble() : null,
        couple.a().geometry().placement().point(found.gap().middle()).rounded(),
        found.approximate() ? true : null);
  }
}
