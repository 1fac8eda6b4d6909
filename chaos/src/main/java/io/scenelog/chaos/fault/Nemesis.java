package io.scenelog.chaos.fault;

import io.scenelog.chaos.cluster.LocalCluster;
import io.scenelog.chaos.cluster.Node;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

/** Does a seeded series of faults, a few at a time but never two to one role, and mends each. */
public final class Nemesis {
  /**
   * Longer than a consumer group waits, so that a frozen owner comes back to find its scenes given
   * away.
   */
  private static final Duration FROZEN = Duration.ofSeconds(9);

  private static final Duration DOWN = Duration.ofSeconds(8);
  private static final Duration CUT = Duration.ofSeconds(4);

  private record Plan(Fault.Kind kind, String role) {
    /** A plain kill of an owner times the failover, so nothing else is done to its calls' path. */
    Set<String> rolesTaken() {
      return kind == Fault.Kind.KILL && role.equals("scene")
          ? Set.of(role, "broker", "gateway")
          : Set.of(role);
    }

    boolean mayOverlap(Plan other) {
      return Collections.disjoint(rolesTaken(), other.rolesTaken());
    }
  }

  /** Every run goes through all of these before it repeats one. */
  private static final List<Plan> DECK =
      List.of(
          new Plan(Fault.Kind.FREEZE, "scene"),
          new Plan(Fault.Kind.KILL, "worker"),
          new Plan(Fault.Kind.CUT_OFF, "s3"),
          new Plan(Fault.Kind.KILL, "broker"),
          new Plan(Fault.Kind.KILL, "scene"),
          new Plan(Fault.Kind.KILL, "gateway"),
          new Plan(Fault.Kind.KILL_AND_WIPE, "scene"),
          new Plan(Fault.Kind.STOP, "scene"),
          new Plan(Fault.Kind.FREEZE, "broker"),
          new Plan(Fault.Kind.FREEZE, "worker"),
          new Plan(Fault.Kind.KILL_CHILDREN, "worker"),
          new Plan(Fault.Kind.STOP, "worker"),
          new Plan(Fault.Kind.FREEZE, "gateway"),
          new Plan(Fault.Kind.STOP, "gateway"),
          new Plan(Fault.Kind.KILL, "action"),
          new Plan(Fault.Kind.FREEZE, "action"),
          new Plan(Fault.Kind.KILL_AND_WIPE, "reconstruct"),
          new Plan(Fault.Kind.KILL_AND_WIPE, "gateway"),
          new Plan(Fault.Kind.STOP, "broker"));

  /** A run of just so many faults does the deck's first, which cover each kind of process. */
  public static final int ESSENTIAL = 6;

  private final LocalCluster cluster;
  private final Random random;
  private final AtomicInteger begun = new AtomicInteger();

  public Nemesis(LocalCluster cluster, long seed) {
    this.cluster = cluster;
    random = new Random(seed);
  }

  /** Whenever there is room for a fault, the next is the first that may overlap those under way. */
  public List<Fault> run(int count, int atOnce) throws InterruptedException, ExecutionException {
    List<Plan> waiting = plans(count);
    var underWay = new IdentityHashMap<Future<Fault>, Plan>();
    var done = new ArrayList<Fault>();
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      var mended = new ExecutorCompletionService<Fault>(threads);
      while (done.size() < count) {
        Optional<Plan> next =
            waiting.stream()
                .filter(plan -> underWay.values().stream().allMatch(plan::mayOverlap))
                .findFirst();
        if (next.isPresent() && underWay.size() < atOnce) {
          Plan plan = next.get();
          waiting.remove(plan);
          List<Node> nodes = cluster.of(plan.role());
          Node victim = nodes.get(random.nextInt(nodes.size()));
          underWay.put(mended.submit(() -> inflict(plan.kind(), victim)), plan);
        } else {
          Future<Fault> fault = mended.take();
          underWay.remove(fault);
          done.add(fault.get());
        }
      }
    }
    return done;
  }

  private List<Plan> plans(int count) {
    var plans = new ArrayList<Plan>();
    while (plans.size() < count) {
      var round = new ArrayList<>(DECK.subList(0, Math.min(DECK.size(), count - plans.size())));
      Collections.shuffle(round, random);
      plans.addAll(round);
    }
    return plans;
  }

  /** Does one fault, and returns when it is mended. */
  public Fault inflict(Fault.Kind kind, Node victim) throws IOException, InterruptedException {
    System.err.printf(
        Locale.ROOT,
        "%tT fault %d: %s %s%n",
        System.currentTimeMillis(),
        begun.incrementAndGet(),
        kind.name().toLowerCase(Locale.ROOT),
        victim.name());
    long began = System.nanoTime();
    switch (kind) {
      case KILL, KILL_AND_WIPE, STOP -> takeDown(kind, victim);
      case FREEZE -> {
        victim.freeze();
        Thread.sleep(FROZEN);
        victim.resume();
        victim.awaitReady();
      }
      case KILL_CHILDREN -> victim.handle().children().forEach(ProcessHandle::destroyForcibly);
      case CUT_OFF -> {
        cluster.blobCable().cut();
        Thread.sleep(CUT);
        cluster.blobCable().mend();
      }
    }
    return new Fault(kind, victim.name(), began, System.nanoTime());
  }

  private void takeDown(Fault.Kind kind, Node victim) throws InterruptedException {
    if (kind == Fault.Kind.STOP) {
      victim.stop();
    } else {
      victim.kill();
      Thread.sleep(DOWN);
    }
    if (kind == Fault.Kind.KILL_AND_WIPE) {
      cluster.wipe(victim);
    }
    victim.restart();
    victim.awaitReady();
  }
}
