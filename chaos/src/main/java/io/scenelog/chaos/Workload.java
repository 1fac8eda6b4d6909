package io.scenelog.chaos;

import io.scenelog.chaos.agent.Agent;
import io.scenelog.chaos.agent.Audience;
import io.scenelog.chaos.agent.Gateways;
import io.scenelog.chaos.agent.Observation;
import io.scenelog.chaos.cluster.LocalCluster;
import io.scenelog.chaos.fault.Fault;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Who works on the cluster during a run. Runs on one cluster need different seeds.
 *
 * @param pause an agent's mean pause between an answer and its next call
 * @param scriptShare the share of calls that run a script
 */
record Workload(
    long seed, int agents, int scenes, int viewers, Duration pause, double scriptShare) {
  /** What happens while the agents work. They stop when it returns. */
  interface Ordeal {
    List<Fault> run(Gateways gateways) throws Exception;
  }

  Report under(LocalCluster cluster, Ordeal ordeal) throws Exception {
    List<String> names =
        IntStream.range(0, scenes).mapToObj(scene -> "seed-" + seed + "-scene-" + scene).toList();
    try (var gateways = new Gateways(cluster)) {
      for (String scene : names) {
        Agent.prepare(gateways, scene);
      }
      try (var audience = new Audience(gateways, names, viewers)) {
        List<Agent> crowd =
            IntStream.range(0, agents).mapToObj(i -> agent(i, gateways, names)).toList();
        var wrongs = new ConcurrentLinkedQueue<String>();
        List<Fault> faults = work(crowd, () -> ordeal.run(gateways), wrongs::add);
        List<Observation> seen = crowd.stream().flatMap(agent -> agent.seen().stream()).toList();
        wrongs.addAll(Audit.wrongs(gateways, seen, audience));
        return new Report(
            seen, faults, gateways.errors(), audience.timesCutOff(), List.copyOf(wrongs));
      }
    }
  }

  private Agent agent(int number, Gateways gateways, List<String> names) {
    return new Agent(
        gateways,
        names.get(number % scenes),
        "agent" + number,
        seed * 10_000 + number,
        scriptShare);
  }

  private List<Fault> work(
      List<Agent> crowd, Callable<List<Fault>> meanwhile, Consumer<String> wrongs)
      throws Exception {
    var over = new AtomicBoolean();
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (Agent agent : crowd) {
        threads.execute(
            () -> {
              try {
                agent.work(() -> !over.get(), pause);
              } catch (InterruptedException | RuntimeException e) {
                wrongs.accept("an agent gave up: " + e);
              }
            });
      }
      try {
        return meanwhile.call();
      } finally {
        over.set(true);
      }
    }
  }
}
