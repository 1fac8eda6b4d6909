package io.scenelog.chaos;

import io.scenelog.chaos.cluster.LocalCluster;
import io.scenelog.chaos.fault.BrokenFencing;
import io.scenelog.chaos.fault.Fault;
import io.scenelog.chaos.fault.Nemesis;
import io.scenelog.gateway.access.AccessRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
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
  /** Thirteen JVMs on one machine cannot each afford an optimising compiler. */
  static final String THRIFTY_JVM = "-XX:TieredStopAtLevel=1 -Xmx512m";

  @Option(names = "--seed", description = "Chooses the faults and the agents' calls.")
  private long seed = 1;

  @Option(
      names = "--faults",
      description =
          "How many faults. With none, it measures memory and CPU, and any error fails the run.")
  private int faults = Nemesis.ESSENTIAL;

  @Option(names = "--at-once", description = "How many faults may overlap.")
  private int atOnce = 2;

  @Option(names = "--replicas", description = "How many processes in each role.")
  private int replicas = 2;

  @Option(names = "--agents", description = "How many agents.")
  private int agents = 16;

  @Option(names = "--scenes", description = "How many scenes they share.")
  private int scenes = 8;

  @Option(names = "--viewers", description = "How many viewers follow the scenes.")
  private int viewers = 4;

  @Option(names = "--pause-ms", description = "An agent's mean pause between calls.")
  private int pauseMillis = 400;

  @Option(names = "--scripts", description = "The share of calls that run a script.")
  private double scriptShare = 0.1;

  @Option(names = "--seconds", description = "How long the agents go on after the last fault.")
  private int seconds = 2;

  @Option(names = "--java-options", description = "For each of Scenelog's processes.")
  private String javaOptions = THRIFTY_JVM;

  @Option(
      names = "--break-fencing",
      description =
          "In place of the faults, break the fencing and freeze an owner. The check then fails.")
  private boolean breakFencing;

  @Option(
      names = "--keep",
      description = "Run no agents, and keep the cluster up until interrupted.")
  private boolean keep;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new Chaos()).execute(arguments));
  }

  @Override
  public Integer call() throws Exception {
    if (IntStream.of(atOnce, replicas, agents, scenes).anyMatch(count -> count < 1)
        || IntStream.of(faults, viewers, pauseMillis, seconds).anyMatch(count -> count < 0)
        || (breakFencing && replicas < 2)) {
      System.err.println(
          "scenelog: no number may be negative; --at-once, --replicas, --agents and --scenes start at 1; and --break-fencing needs two replicas.");
      return CommandLine.ExitCode.USAGE;
    }
    try (var cluster = new LocalCluster(Map.of("SCENELOG_JAVA_OPTIONS", javaOptions))) {
      System.err.println("Starting a cluster, with its logs in " + cluster.home());
      cluster.start(replicas);
      if (keep) {
        keepUp(cluster);
      }
      Report report = faults == 0 && !breakFencing ? measure(cluster) : disturb(cluster);
      report.print(System.out);
      return report.passed() ? 0 : 1;
    }
  }

  /** The owner comes back to find its scenes given away, and goes on deciding them. */
  static List<Fault> freezeUnfenced(LocalCluster cluster) throws Exception {
    BrokenFencing.in(cluster);
    return List.of(
        new Nemesis(cluster, 0).inflict(Fault.Kind.FREEZE, cluster.of("scene").getFirst()));
  }

  private Report disturb(LocalCluster cluster) throws Exception {
    return workload()
        .under(
            cluster,
            _ -> {
              List<Fault> done =
                  breakFencing
                      ? freezeUnfenced(cluster)
                      : new Nemesis(cluster, seed).run(faults, atOnce);
              Thread.sleep(Duration.ofSeconds(seconds));
              return done;
            });
  }

  private Report measure(LocalCluster cluster) throws Exception {
    var usage = new Usage(cluster, System.out);
    Report report =
        workload()
            .under(
                cluster,
                gateways -> {
                  usage.watch(Duration.ofSeconds(seconds), gateways::answered);
                  return List.of();
                });
    usage.printCosts();
    return report;
  }

  private Workload workload() {
    return new Workload(seed, agents, scenes, viewers, Duration.ofMillis(pauseMillis), scriptShare);
  }

  private static void keepUp(LocalCluster cluster) throws IOException, InterruptedException {
    Path settings =
        Files.write(
            cluster.home().resolve("secrets/join.env"),
            cluster.settings("gateway").entrySet().stream()
                .map(setting -> "export " + setting.getKey() + "='" + setting.getValue() + "'")
                .toList());
    System.out.println("export SCENELOG_SERVER=" + cluster.of("gateway").getFirst().address());
    System.out.println("export SCENELOG_TOKEN=" + cluster.token("admin", AccessRole.ADMIN));
    System.out.println("# One more gateway joins with the variables in " + settings);
    Thread.currentThread().join();
  }
}
