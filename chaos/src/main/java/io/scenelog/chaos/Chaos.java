package io.scenelog.chaos;

import io.scenelog.chaos.agent.Agent;
import io.scenelog.chaos.agent.Audience;
import io.scenelog.chaos.agent.Gateways;
import io.scenelog.chaos.agent.Observation;
import io.scenelog.chaos.cluster.LocalCluster;
import io.scenelog.chaos.fault.Fault;
import io.scenelog.chaos.fault.Nemesis;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code scenelog chaos}. */
@Command(
    name = "scenelog chaos",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    showDefaultValues = true,
    description =
        "Run agents against a cluster on loopback while its processes are killed and frozen, then check what they were told.")
public final class Chaos implements Callable<Integer> {
  @Option(names = "--seed", description = "Chooses the faults and the agents' calls.")
  private long seed = 1;

  @Option(names = "--faults", description = "How many faults.")
  private int faults = Nemesis.ESSENTIAL;

  @Option(names = "--at-once", description = "How many faults may overlap.")
  private int atOnce = 2;

  @Option(names = "--agents", description = "How many agents.")
  private int agents = 16;

  @Option(names = "--scenes", description = "How many scenes they share.")
  private int scenes = 6;

  @Option(
      names = "--viewers",
      description = "How many viewers follow the scenes, in a run without faults.")
  private int viewers;

  @Option(names = "--pause-ms", description = "An agent's mean pause between calls.")
  private int pauseMillis = 400;

  @Option(names = "--scripts", description = "The share of calls that run a script.")
  private double scriptShare = 0.1;

  @Option(names = "--seconds", description = "How long the agents go on after the last fault.")
  private int seconds = 2;

  @Option(
      names = "--break-fencing",
      description = "Break the fencing on purpose; the check should then fail.")
  private boolean breakFencing;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new Chaos()).execute(arguments));
  }

  @Override
  public Integer call() throws Exception {
    // Thirteen JVMs on one machine cannot each afford an optimising compiler.
    String jvm =
        "-XX:TieredStopAtLevel=1 -Xmx512m"
            + (breakFencing
                ? " -javaagent:"
                    + Path.of(System.getProperty("scenelog.root"), "chaos/target/chaos.jar")
                : "");
    try (var cluster = new LocalCluster(2, Map.of("SCENELOG_JAVA_OPTIONS", jvm))) {
      System.err.println("The cluster is up, with its logs in " + cluster.home());
      Report report = run(cluster);
      report.print(System.out);
      return report.wrongs().isEmpty() ? 0 : 1;
    }
  }

  Report run(LocalCluster cluster) throws Exception {
    String token = cluster.token();
    var gateways = new Gateways(cluster.gateways(), token);
    List<String> names =
        IntStream.range(0, scenes).mapToObj(scene -> "seed-" + seed + "-scene-" + scene).toList();
    for (String scene : names) {
      Agent.prepare(gateways, scene);
    }
    var stop = new AtomicBoolean();
    var steps = new AtomicLong();
    var observations = new ArrayList<Observation>();
    var wrongs = new ArrayList<String>();
    try (var threads = Executors.newVirtualThreadPerTaskExecutor();
        var audience = new Audience(cluster.gateways(), token, names, viewers)) {
      List<Future<List<Observation>>> working =
          IntStream.range(0, agents)
              .mapToObj(
                  agent ->
                      threads.submit(
                          () ->
                              new Agent(
                                      gateways,
                                      names.get(agent % scenes),
                                      "agent" + agent,
                                      seed * 10_000 + agent,
                                      scriptShare)
                                  .work(
                                      () -> steps.incrementAndGet() > 0 && !stop.get(),
                                      Duration.ofMillis(pauseMillis))))
              .toList();
      List<Fault> done;
      List<String> usage;
      try {
        done = new Nemesis(cluster, seed).run(faults, atOnce);
        Thread.sleep(Duration.ofSeconds(seconds).dividedBy(2));
        Usage halfTime = Usage.of(cluster, steps.get());
        Thread.sleep(Duration.ofSeconds(seconds).dividedBy(2));
        usage = faults == 0 ? Usage.of(cluster, steps.get()).since(halfTime) : List.of();
      } finally {
        stop.set(true);
      }
      for (Future<List<Observation>> agent : working) {
        observations.addAll(agent.get());
      }
      wrongs.addAll(audience.complaints());
      wrongs.addAll(Audit.wrongs(gateways, cluster.gateways(), observations));
      return new Report(observations, done, wrongs, usage);
    }
  }
}
