package io.scenelog.bench.tool;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes the input of one timed call. It starts in a scene that all cases share, an assembly of
 * cubes, and leaves that as it was. No two trials have the same shapes or files.
 */
final class Trial {
  private static final int BODIES =
      Integer.parseInt(System.getenv().getOrDefault("SCENELOG_BENCH_BODIES", "100"));
  private static final int HOLES = 8;
  private static final int PARTS = 5;
  private static final int PARAGRAPHS = 100;
  private static final AtomicInteger NUMBERS = new AtomicInteger();

  private static final String ASSEMBLY =
      """
      const cube = box(1, 1, 1);
      for (let i = 0; i < params.bodies; i++)
        scene.add(cube.translate([i % 100 * 2, Math.floor(i / 100) * 2, 0]),
            {id: 'b' + i, name: 'Bracket ' + i, group: `plant/hall ${i % 2}/rack ${i % 10}`});
      """;

  /** A stack of drilled plates, each of another length, that touch. */
  private static final String PLATES =
      """
      for (let i = 0; i < params.parts; i++) {
        let plate = box(10 + 2.5 * params.holes + params.grown + i / 7, 50, 8);
        for (let h = 0; h < params.holes; h++)
          plate = plate.cut(cylinder(3, 8).translate([10 + 10 * (h >> 2), 10 + 10 * (h % 4), 0]));
        scene.add(plate.translate([0, 0, 8 * i]), {id: 'p' + i});
      }
      """;

  private final Client client;
  private final int scale;
  private final int number = NUMBERS.incrementAndGet();
  private String scene;
  private boolean undone;

  /** The scale is 1 for the usual input. */
  Trial(Client client, int scale) {
    this.client = client;
    this.scale = scale;
    scene = "assembly" + scale;
  }

  static String usualInput() {
    return String.format(
        Locale.ROOT,
        "%,d bodies, a plate with %d holes, %d such plates, or %d paragraphs",
        BODIES,
        HOLES,
        PARTS,
        PARAGRAPHS);
  }

  /** Names and values in turn. */
  static Map<String, Object> with(Object... pairs) {
    var map = new LinkedHashMap<String, Object>();
    for (int i = 0; i < pairs.length; i += 2) {
      map.put((String) pairs[i], pairs[i + 1]);
    }
    return map;
  }

  /** Makes the shared scene, with a manual and a branch. */
  void assemble() {
    call(
        "execute_script",
        "code",
        ASSEMBLY,
        "params",
        with("bodies", bodies()),
        "scriptId",
        "plant",
        "timeoutSeconds",
        Limits.SCRIPT_SECONDS);
    call("attach_document", "text", manual());
    call("fork_scene", "newScene", branch());
  }

  Request request(String tool, Map<String, Object> arguments) {
    return new Request(tool, scene, arguments);
  }

  @CanIgnoreReturnValue
  JsonNode call(String tool, Object... arguments) {
    return callIn(scene, tool, arguments);
  }

  @CanIgnoreReturnValue
  JsonNode callIn(String other, String tool, Object... arguments) {
    try {
      return Json.MAPPER.readTree(client.http(new Request(tool, other, with(arguments))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The arguments of a call whose edit is taken back once it has been timed. */
  Map<String, Object> undone(Object... arguments) {
    undone = true;
    return with(arguments);
  }

  void tidy() {
    if (undone) {
      call("undo");
    }
  }

  /** Such as no other trial has. */
  String name() {
    return "n" + number;
  }

  /** Between 0 and 1, and such as no other trial has. */
  double share() {
    return number * Math.PI % 1;
  }

  int bodies() {
    return BODIES * scale;
  }

  /** The number of one of the assembly's bodies. */
  int any() {
    return number % bodies();
  }

  String body() {
    return "b" + any();
  }

  String branch() {
    return scene + "-branch";
  }

  /** Recolours a body, and gives the version before that. */
  long edit() {
    return call("set_appearance", "bodyId", body(), "opacity", share()).path("version").asLong()
        - 1;
  }

  String manual() {
    return IntStream.range(0, PARAGRAPHS * scale)
        .mapToObj(i -> "Grease bracket " + i + " every " + (number + i) + " hours.")
        .collect(Collectors.joining("\n\n"));
  }

  /** Leaves the assembly for an empty scene. */
  @CanIgnoreReturnValue
  Trial alone() {
    scene = name();
    return this;
  }

  /** The arguments of a script for plates whose holes grow with the scale. */
  Object[] drilling(int parts) {
    return plates(parts, HOLES * scale, share());
  }

  /** Makes such plates, from {@code p0} on, and gives the first one's id. */
  @CanIgnoreReturnValue
  String drill(int parts) {
    alone().call("execute_script", drilling(parts));
    return "p0";
  }

  /** Makes usual plates, whose count grows with the scale. */
  Map<String, Object> stack(Object... arguments) {
    alone().call("execute_script", plates(PARTS * scale, HOLES, share()));
    return with(arguments);
  }

  /** Makes {@code p0} again, a little longer. */
  void lengthen() {
    call("execute_script", plates(1, HOLES * scale, share() + 1));
  }

  String export(String format) {
    String file = client.server().workspace().resolve(name() + "." + format).toString();
    call("export_scene", "outputPath", file);
    return file;
  }

  /** Imports a plate's mesh, and gives its id. */
  String mesh() {
    drill(1);
    return call("import_file", "inputPath", export("stl")).at("/added/0/bodyId").asText();
  }

  /** Opens a session on a mesh, and gives its id. */
  String session() {
    return call("reconstruct_get_graph", "bodyId", mesh()).path("sessionId").asText();
  }

  String fittedSession() {
    String session = session();
    call("reconstruct_run_pass", "sessionId", session);
    return session;
  }

  /** A fitted session that trials share, for the tools that run no job on it. */
  String standingSession() {
    String home = "session" + scale;
    if (callIn(home, "get_scene").path("version").asLong() == 0) {
      String mesh = mesh();
      callIn(home, "merge_scene", "fromScene", scene);
      callIn(home, "reconstruct_get_graph", "bodyId", mesh, "sessionId", "standing");
      callIn(home, "reconstruct_run_pass", "sessionId", "standing");
    }
    scene = home;
    return "standing";
  }

  private static Object[] plates(int parts, int holes, double grown) {
    return new Object[] {
      "code", PLATES, "params", with("parts", parts, "holes", holes, "grown", grown)
    };
  }
}
