package io.scenelog.bench.action;

import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.bench.Timing;
import io.scenelog.bench.Timing.Work;
import io.scenelog.bench.call.Poster;
import io.scenelog.testkit.ServerProcess;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Questions of a manual of 1,000 full pages, whose words are as unevenly common as those of real
 * text.
 */
public final class Searches implements Benchmark {
  private static final int PAGES = 1_000;
  private static final int PARAGRAPHS_ON_A_PAGE = 8;
  private static final int SENTENCES_IN_A_PARAGRAPH = 4;
  private static final int PARTS = 500;
  private static final int ROUNDS = 600;
  private static final String TOOLS = "/api/scenes/default/tools/";
  private static final List<String> VERBS =
      List.of("clean", "inspect", "replace", "tighten", "grease", "adjust", "drain", "remove");

  private final Random random = new Random(1);

  @Override
  public String name() {
    return "search";
  }

  @Override
  public List<Row> run() throws Exception {
    try (var server = ServerProcess.start();
        var poster = new Poster(server.address().getPort())) {
      List<String> names = IntStream.rangeClosed(1, PARTS).mapToObj(Searches::noun).toList();
      server.call(
          "default",
          "execute_script",
          Map.of(
              "params",
              Map.of("names", names),
              "code",
              "const cube = box(1, 1, 1); params.names.forEach((name, i) => scene.add(cube, {id: 'b' + i, name}))"));
      server.call("default", "attach_document", Map.of("title", "Manual", "text", manual()));
      Work edit =
          () ->
              poster.post(
                  TOOLS + "set_appearance",
                  "{\"bodyId\":\"b0\",\"opacity\":" + random.nextDouble() + "}");
      Work answered =
          search(poster, () -> "How often should I %s the %s?".formatted(verb(), noun()));
      Work unanswered =
          search(poster, () -> "How many %ss does the %s have?".formatted(noun(), noun()));
      Timing.medians(2 * ROUNDS, edit, answered, unanswered);
      List<Figure> times = Timing.medians(ROUNDS, edit, answered, unanswered);
      return List.of(
          new Row(
              "search_scene of 1,000 pages, just after an edit",
              times.get(1),
              "set_appearance",
              times.get(0),
              Target.atMost(10)),
          new Row(
              "search_scene of 1,000 pages, with no basis",
              times.get(2),
              "set_appearance",
              times.get(0),
              Target.atMost(10)));
    }
  }

  private static Work search(Poster poster, Supplier<String> question) {
    return () -> poster.post(TOOLS + "search_scene", "{\"query\":\"" + question.get() + "\"}");
  }

  private String manual() {
    Supplier<String> sentence =
        () ->
            "Always %s the %s beside the %s and the %s, every %d hours of use."
                .formatted(verb(), noun(), noun(), noun(), random.nextInt(1, 900));
    return Stream.generate(
            () ->
                Stream.generate(sentence)
                    .limit(SENTENCES_IN_A_PARAGRAPH)
                    .collect(Collectors.joining(" ")))
        .limit((long) PAGES * PARAGRAPHS_ON_A_PAGE)
        .collect(Collectors.joining("\n\n"));
  }

  private String verb() {
    return VERBS.get(random.nextInt(VERBS.size()));
  }

  /** By Zipf's law, from ten times as many nouns as there are parts. */
  private String noun() {
    return noun((int) Math.pow(10 * PARTS, random.nextDouble()));
  }

  private static String noun(int rank) {
    return Integer.toString(rank)
        .chars()
        .mapToObj(digit -> "bcdfgklmnp".charAt(digit - '0') + "o")
        .collect(Collectors.joining("", "v", "k"));
  }
}
