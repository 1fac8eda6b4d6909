package io.scenelog.bench;

import io.scenelog.bench.action.Actions;
import io.scenelog.bench.action.Searches;
import io.scenelog.bench.call.Calls;
import io.scenelog.bench.fleet.WorkerScaling;
import io.scenelog.bench.format.AssemblyFiles;
import io.scenelog.bench.format.MeshImport;
import io.scenelog.bench.history.LongHistory;
import io.scenelog.bench.inspection.Inspection;
import io.scenelog.bench.launch.Launch;
import io.scenelog.bench.modelling.Modelling;
import io.scenelog.bench.reconstruction.MeshToStep;
import io.scenelog.bench.reconstruction.ScanFitting;
import io.scenelog.bench.viewer.Viewing;
import java.util.List;

/** {@code scenelog bench [names]}: prints one table. */
public final class Bench {
  private static final List<Benchmark> ALL =
      List.of(
          new Calls(),
          new Actions(),
          new Searches(),
          new MeshImport(),
          new AssemblyFiles(),
          new Viewing(),
          new Launch(),
          new LongHistory(),
          new WorkerScaling(),
          new Modelling(),
          new MeshToStep(),
          new Inspection(),
          new ScanFitting());

  private Bench() {}

  public static void main(String[] arguments) throws Exception {
    List<String> known = ALL.stream().map(Benchmark::name).toList();
    List<String> wanted = arguments.length == 0 ? known : List.of(arguments);
    if (!known.containsAll(wanted)) {
      System.err.println("scenelog: choose benchmarks from " + String.join(", ", known) + ".");
      System.exit(2);
    }
    System.out.printf(
        "%d cores, %s %s, Java %s%n%n%s%n",
        Runtime.getRuntime().availableProcessors(),
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        Runtime.version(),
        Row.HEADING);
    for (Benchmark benchmark : ALL) {
      if (wanted.contains(benchmark.name())) {
        benchmark.run().forEach(row -> System.out.println(row.markdown()));
      }
    }
    System.exit(0);
  }
}
