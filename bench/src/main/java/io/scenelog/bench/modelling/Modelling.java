package io.scenelog.bench.modelling;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Peer;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.bench.Timing;
import io.scenelog.bench.call.Poster;
import io.scenelog.contracts.Json;
import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;

/** Builds each part in new sizes every round, and holds that both sides get the same volume. */
public final class Modelling implements Benchmark {
  private static final List<String> EVERYDAY =
      List.of(
          "plate",
          "flange",
          "bracket",
          "enclosure",
          "shaft",
          "heat_sink",
          "sprocket",
          "name_plate",
          "knob",
          "spring",
          "pulley",
          "duct");
  private static final int ROUNDS = 7;

  /** Rounds of a small part that are not timed, in which the JVMs compile the way of a call. */
  private static final int WARM_UP = 300;

  /** The share by which two volumes may differ. */
  private static final double SAME_VOLUME = 1e-3;

  private static final String FONT =
      Path.of(System.getProperty("java.home"), "../../fonts/DejaVuSans.ttf").normalize().toString();

  private final Random random = new Random();

  private record Sizes(String part, double k, double last) {}

  @Override
  public String name() {
    return "modelling";
  }

  @Override
  public List<Row> run() throws Exception {
    try (var server = ServerProcess.start();
        var poster = new Poster(server.address().getPort());
        var peer = new Peer("parts");
        InputStream source = Modelling.class.getResourceAsStream("parts.js")) {
      var sides =
          new Sides(
              poster,
              peer,
              new String(Objects.requireNonNull(source).readAllBytes(), StandardCharsets.UTF_8));
      for (int i = 0; i < WARM_UP; i++) {
        sides.ours(fresh("plate"));
      }
      var rows = new ArrayList<Row>();
      for (String part : EVERYDAY) {
        rows.add(sides.race("Script: " + part.replace('_', ' '), () -> fresh(part), ROUNDS, 1));
      }
      rows.add(
          new Row(
              "Everyday parts, geometric mean",
              mean(rows, Row::ours),
              "CadQuery",
              mean(rows, Row::theirs),
              Target.atMost(0.25)));
      rows.add(sides.race("400 holes in a loop", () -> fresh("holes"), 1, 0.04));
      Sizes first = fresh("long");
      sides.ours(first);
      rows.add(
          sides.race(
              "32 steps, the last one changed",
              () -> new Sizes("long", first.k(), 1 + random.nextDouble()),
              3,
              0.1));
      return rows;
    }
  }

  private Sizes fresh(String part) {
    return new Sizes(part, 1 + random.nextDouble(0.1), 1);
  }

  private static Figure mean(List<Row> rows, Function<Row, Figure> side) {
    double log =
        rows.stream().mapToDouble(row -> Math.log(side.apply(row).value())).average().orElseThrow();
    return new Figure(Math.exp(log), "ms");
  }

  private record Sides(Poster poster, Peer peer, String code) {
    @CanIgnoreReturnValue
    double ours(Sizes sizes) throws IOException {
      String reply =
          poster.post(
              "/api/scenes/parts/tools/execute_script",
              Json.text(Map.of("code", code, "params", sizes)));
      return Json.MAPPER.readTree(reply).at("/bodies/0/volume").asDouble();
    }

    double theirs(Sizes sizes) throws IOException {
      return peer.call("build", sizes.part(), sizes.k(), sizes.last(), FONT).asDouble();
    }

    Row race(String work, Supplier<Sizes> next, int rounds, double target) throws Exception {
      var made = new ArrayDeque<Map.Entry<Sizes, Double>>();
      List<Figure> times =
          Timing.medians(
              rounds,
              () -> {
                Sizes sizes = next.get();
                made.add(Map.entry(sizes, ours(sizes)));
              },
              () -> {
                Map.Entry<Sizes, Double> ours = made.remove();
                double theirs = theirs(ours.getKey());
                if (Math.abs(ours.getValue() / theirs - 1) > SAME_VOLUME) {
                  throw new IllegalStateException("The volume of " + ours + " is not " + theirs);
                }
              });
      return new Row(work, times.getFirst(), "CadQuery", times.getLast(), Target.atMost(target));
    }
  }
}
