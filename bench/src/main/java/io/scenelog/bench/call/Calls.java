package io.scenelog.bench.call;

import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.bench.Timing;
import io.scenelog.bench.Timing.Work;
import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/**
 * {@code set_appearance} and an action over HTTP and MCP, from one client and from many on one
 * scene.
 */
public final class Calls implements Benchmark {
  private static final int CLIENTS = 64;
  private static final int ROUNDS = 2_000;

  /** Long enough for the JIT compiler to finish, though it shares the cores with the load. */
  private static final Duration WARM_UP = Duration.ofSeconds(15);

  private static final Duration MEASURED = Duration.ofSeconds(1);
  private static final int TURNS = 7;
  private static final String BARE = "a bare Kafka round trip";

  /** In these, a client puts its own body for BODY, and a new number for RED with every call. */
  private static final String EDIT = "{\"bodyId\":\"BODY\",\"color\":[RED,0.5,0.5]}";

  private static final String ACTION =
      "{\"actions\":[{\"action\":\"color.set\",\"targets\":[\"BODY\"],\"value\":\"rgb(RED, 99, 99)\"}]}";

  @Override
  public String name() {
    return "calls";
  }

  @Override
  public List<Row> run() throws Exception {
    var posters = new ArrayList<Poster>();
    try (var server = ServerProcess.start();
        var limit = new BareRoundTrip(server.workspace())) {
      server.call(
          "default",
          "execute_script",
          Map.of(
              "code",
              "for (let i = 0; i < %d; i++) scene.add(box(1, 1, 1), {id: 'b' + i});"
                  .formatted(CLIENTS)));
      int port = server.address().getPort();
      List<Work> bare = clients(posters, limit.port(), "/default", EDIT);
      Timing.rate(WARM_UP, bare);
      var rows = new ArrayList<Row>();
      for (String tool : List.of("set_appearance", "run_actions")) {
        String arguments = tool.equals("run_actions") ? ACTION : EDIT;
        rows.addAll(
            compare(
                tool,
                bare,
                clients(posters, port, "/api/scenes/default/tools/" + tool, arguments),
                clients(posters, port, "/mcp", Poster.asMcp(tool, arguments))));
      }
      return rows;
    } finally {
      for (Poster poster : posters) {
        poster.close();
      }
    }
  }

  private static List<Row> compare(String tool, List<Work> bare, List<Work> http, List<Work> mcp)
      throws Exception {
    for (List<Work> clients : List.of(http, mcp)) {
      Timing.rate(WARM_UP, clients);
    }
    List<Figure> one = Timing.medians(ROUNDS, bare.getFirst(), http.getFirst(), mcp.getFirst());
    List<Figure> rates = Timing.rates(TURNS, MEASURED, List.of(bare, http, mcp));
    Figure bareRate = rates.get(0);
    Figure httpRate = rates.get(1);
    Figure mcpRate = rates.get(2);
    return List.of(
        new Row(tool + " over HTTP, one client", one.get(1), BARE, one.get(0), Target.atMost(2)),
        new Row(tool + " over MCP, one client", one.get(2), "HTTP", one.get(1), Target.atMost(1.3)),
        new Row(tool + " over HTTP, 64 clients", httpRate, BARE, bareRate, Target.atLeast(0.5)),
        new Row(tool + " over MCP, 64 clients", mcpRate, "HTTP", httpRate, Target.atLeast(0.77)));
  }

  /** Each client has a body of its own, and changes its colour with every call. */
  private static List<Work> clients(List<Poster> posters, int port, String path, String template)
      throws IOException {
    var clients = new ArrayList<Work>();
    for (int i = 0; i < CLIENTS; i++) {
      var poster = new Poster(port);
      posters.add(poster);
      String request = template.replace("BODY", "b" + i);
      clients.add(
          () ->
              poster.post(
                  path,
                  request.replace(
                      "RED",
                      Double.toString(ThreadLocalRandom.current().nextInt(1, 1_000) / 1_000.0))));
    }
    return clients;
  }
}
