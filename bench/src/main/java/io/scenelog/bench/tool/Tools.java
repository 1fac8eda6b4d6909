package io.scenelog.bench.tool;

import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.bench.Timing;
import io.scenelog.bench.call.BareRoundTrip;
import io.scenelog.bench.call.Poster;
import io.scenelog.bench.tool.Case.Kind;
import io.scenelog.bench.tool.Sampling.Times;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.testkit.ServerProcess;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a line for each tool, and gives the middle and the worst of them as its rows. */
public final class Tools implements Benchmark {

  private static final Duration WARM_UP = Duration.ofSeconds(5);
  private static final String BARE = "a bare Kafka round trip";
  private static final String USUAL = "the usual input";

  private final List<String> only;

  private record Line(Case timed, Times usual, Times large, Figure limit) {
    double gap() {
      return usual.http().value() / limit.value();
    }

    String markdown() {
      return String.format(
          Locale.ROOT,
          "| %s | %.1f | %.1f | %s | %s | %s | %s |",
          timed.tool(),
          gap(),
          large.http().value() / usual.http().value(),
          timed.kind().name().toLowerCase(Locale.ROOT),
          limit,
          cells(usual),
          cells(large));
    }

    private static String cells(Times times) {
      return Stream.of(
              times.http(),
              times.mcp(),
              times.command(),
              times.again().map(Figure::toString).orElse(""))
          .map(Object::toString)
          .collect(Collectors.joining(" | "));
    }
  }

  /** Times those tools, or all if none is named. */
  public Tools(List<String> only) {
    this.only = only;
  }

  @Override
  public String name() {
    return "tools";
  }

  @Override
  public List<Row> run() throws Exception {
    requireEveryTool();
    try (var server = ServerProcess.start();
        var bare = new BareRoundTrip(server.workspace());
        var toServer = new Poster(server.address().getPort());
        var toBare = new Poster(bare.port())) {
      var client = new Client(server, toServer);
      new Trial(client, Sampling.USUAL).assemble();
      new Trial(client, Sampling.LARGE).assemble();
      Timing.Work trip = () -> toBare.post("/default", "{\"bodyId\":\"b0\",\"opacity\":0.5}");
      var edit =
          new Request("set_appearance", "assembly1", Trial.with("bodyId", "b0", "opacity", 0.5));
      for (Timing.Work work :
          List.<Timing.Work>of(trip, () -> client.http(edit), () -> client.mcp(edit))) {
        Timing.rate(WARM_UP, List.of(work));
      }

      var lines = new ArrayList<Line>();
      for (Case timed : Case.ALL) {
        if (only.isEmpty() || only.contains(timed.tool())) {
          Sampling.Stopwatch limit =
              timed.kind() == Kind.JOB
                  ? new Sampling(client, Case.LEAST_JOB)::once
                  : () -> Timing.nanos(trip);
          Sampling.Result times = new Sampling(client, timed).run(limit);
          lines.add(new Line(timed, times.usual(), times.large(), times.limit()));
          System.err.println("scenelog: " + timed.tool() + " takes " + times.usual().http() + ".");
        }
      }
      print(lines);
      return summary(lines);
    }
  }

  private static void requireEveryTool() {
    List<String> timed = Case.ALL.stream().map(Case::tool).toList();
    List<String> missing =
        Catalog.offered().stream()
            .map(ToolSpec::name)
            .filter(name -> !timed.contains(name))
            .toList();
    if (!missing.isEmpty()) {
      throw new IllegalStateException("Case.ALL has no case for " + missing);
    }
  }

  private static void print(List<Line> lines) {
    System.out.printf(
        """
        Each tool, on fresh input: the usual (%s), then ten times that.
        Again is the same call a second time. The limit is %s, or for a job the least job.

        | Tool | Gap | Growth | Kind | Limit | HTTP | MCP | Shell | Again | Large: HTTP | MCP | Shell | Again |
        |%s
        """,
        Trial.usualInput(), BARE, "---|".repeat(13));
    lines.stream()
        .sorted(Comparator.comparingDouble(Line::gap).reversed())
        .forEach(line -> System.out.println(line.markdown()));
    System.out.println();
  }

  private static List<Row> summary(List<Line> lines) {
    List<Line> points = lines.stream().filter(line -> line.timed().kind() == Kind.POINT).toList();
    List<Line> others = lines.stream().filter(line -> line.timed().kind() != Kind.POINT).toList();
    return Stream.of(
            spread("Calls on one thing", points, line -> line.usual().http(), BARE, Line::limit, 2),
            spread(
                "Calls over MCP",
                lines,
                line -> line.usual().mcp(),
                "HTTP",
                line -> line.usual().http(),
                1.3),
            spread(
                "Calls on one thing, in ten times the scene",
                points,
                line -> line.large().http(),
                USUAL,
                line -> line.usual().http(),
                1.5),
            spread(
                "Other calls, on ten times the input",
                others,
                line -> line.large().http(),
                USUAL,
                line -> line.usual().http(),
                Sampling.LARGE))
        .flatMap(List::stream)
        .toList();
  }

  /** The median tool and the worst. */
  private static List<Row> spread(
      String work,
      List<Line> lines,
      Function<Line, Figure> ours,
      String beside,
      Function<Line, Figure> theirs,
      double most) {
    List<Line> sorted =
        lines.stream()
            .sorted(
                Comparator.comparingDouble(
                    line -> ours.apply(line).value() / theirs.apply(line).value()))
            .toList();
    BiFunction<String, Line, Row> row =
        (rank, line) ->
            new Row(
                "%s: the %s of %d tools, %s"
                    .formatted(work, rank, lines.size(), line.timed().tool()),
                ours.apply(line),
                beside,
                theirs.apply(line),
                Target.atMost(most));
    return sorted.isEmpty()
        ? List.of()
        : List.of(
            row.apply("median", sorted.get(sorted.size() / 2)),
            row.apply("worst", sorted.getLast()));
  }
}
