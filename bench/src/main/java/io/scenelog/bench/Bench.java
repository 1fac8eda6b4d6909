package io.scenelog.bench;

import io.scenelog.bench.action.Actions;
import io.scenelog.bench.action.Searches;
import io.scenelog.bench.call.Calls;
import io.scenelog.bench.fleet.WorkerScaling;
import io.scenelog.bench.format.AssemblyFiles;
import io.scenelog.bench.format.MeshImport;
import io.scenelog.bench.history.Forks;
import io.scenelog.bench.history.LongHistory;
import io.scenelog.bench.inspection.Inspection;
import io.scenelog.bench.launch.Launch;
import io.scenelog.bench.modelling.Modelling;
import io.scenelog.bench.reconstruction.MeshToStep;
import io.scenelog.bench.reconstruction.ScanFitting;
import io.scenelog.bench.tool.Tools;
import io.scenelog.bench.viewer.Viewing;
import io.scenelog.contracts.tool.Catalog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * {@code scenelog bench [names]}: prints one table, the widest gap first. A name is a benchmark's,
 * or a tool's, which {@link Tools} then times alone.
 */
public final class Bench {
  private static List<Benchmark> all(List<String> tools) {
    return List.of(
        new Tools(tools),
        new Calls(),
        new Actions(),
        new Searches(),
        new MeshImport(),
        new AssemblyFiles(),
        new Viewing(),
        new Launch(),
        new LongHistory(),
        new Forks(),
        new WorkerScaling(),
        new Modelling(),
        new MeshToStep(),
        new Inspection(),
        new ScanFitting());
  }

  private Bench() {}

  public static void main(String[] arguments) throws Exception {
    List<String> tools =
        Stream.of(arguments).filter(name -> Catalog.findOffered(name).isPresent()).toList();
    List<String> known = all(tools).stream().map(Benchmark::name).toList();
    List<String> wanted =
        arguments.length == 0
            ? known
            : Stream.of(arguments).map(name -> tools.contains(name) ? "tools" : name).toList();
    if (!known.containsAll(wanted)) {
      System.err.println(
          "scenelog: name tools, or benchmarks from " + String.join(", ", known) + ".");
      System.exit(2);
    }
    String machine = Machine.description();
    var rows = new ArrayList<Row>();
    var failed = new ArrayList<String>();
    for (Benchmark benchmark : all(tools)) {
      if (wanted.contains(benchmark.name())) {
        System.err.println("scenelog: timing " + benchmark.name() + ".");
        try {
          rows.addAll(benchmark.run());
        } catch (Exception | AssertionError e) {
          // The others take too long to be lost with it.
          System.getLogger(Bench.class.getName())
              .log(System.Logger.Level.ERROR, benchmark.name() + " failed", e);
          failed.add(benchmark.name());
        }
      }
    }
    System.out.printf("%s%n%n%s%n", machine, Row.HEADING);
    rows.stream()
        .sorted(Comparator.comparingDouble(Row::gap).reversed())
        .forEach(row -> System.out.println(row.markdown()));
    failed.forEach(
        name -> System.out.printf("%nThe benchmark %s failed, and has no rows.%n", name));
    System.exit(failed.isEmpty() ? 0 : 1);
  }
}
