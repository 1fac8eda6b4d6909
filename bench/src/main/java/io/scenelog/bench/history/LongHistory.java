package io.scenelog.bench.history;

import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.bench.Timing;
import io.scenelog.bench.call.Poster;
import io.scenelog.bench.launch.Launch;
import io.scenelog.broker.EmbeddedBroker;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.log.Envelope;
import io.scenelog.journal.Tracing;
import io.scenelog.journal.blob.FolderBlobs;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.kafka.KafkaSettings;
import io.scenelog.journal.kafka.Polling;
import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** A server with a million calls on record, beside a new one. */
public final class LongHistory implements Benchmark {
  private static final int CALLS =
      Integer.parseInt(System.getenv().getOrDefault("SCENELOG_BENCH_CALLS", "1000000"));
  private static final int CLIENTS = 64;
  private static final int ROUNDS = 500;
  private static final int MANY_BODIES = 10_000;
  private static final Duration SETTLING = Duration.ofSeconds(7);
  private static final String PRESENT = "get_scene of the present";
  private static final String SMALL = "a new scene of ten";
  private static final String LONG = String.format(Locale.ROOT, "%,d calls", CALLS);

  private final Random random = new Random(1);

  private record Start(Figure time, Figure memory) {}

  @Override
  public String name() {
    return "history";
  }

  @Override
  public List<Row> run() throws Exception {
    var rows = new ArrayList<Row>();
    try (var server = ServerProcess.start()) {
      Start empty = restarted(server);
      build(server, "long", CLIENTS);
      fill(server);
      build(server, "new", 10);
      build(server, "large", MANY_BODIES);
      try (var client = new Poster(server.address().getPort())) {
        rows.addAll(edits(client));
        rows.addAll(reads(client));
        rows.add(whileBusy(server, client));
        Figure verify = Timing.medians(1, () -> client.post("/api/verify", "")).getFirst();
        Start full = restarted(server);
        rows.add(
            new Row(
                "Start-up after " + LONG,
                full.time(),
                "an empty server",
                empty.time(),
                Target.atMost(1.3)));
        rows.add(
            new Row(
                "Memory after that start",
                full.memory(),
                "an empty server",
                empty.memory(),
                Target.atMost(1.5)));
        server.stop();
        rows.add(
            new Row(
                "verify of " + LONG,
                verify,
                "a bare consumer that parses them",
                bareRead(server.data()),
                Target.atMost(4)));
      }
    }
    return rows;
  }

  private List<Row> edits(Poster client) throws Exception {
    List<Figure> times =
        Timing.medians(
            ROUNDS,
            () -> edit(client, "new", 0),
            () -> edit(client, "long", 0),
            () -> edit(client, "large", 0));
    return List.of(
        new Row("An edit after " + LONG, times.get(1), SMALL, times.get(0), Target.atMost(1.5)),
        new Row(
            "An edit among 10,000 bodies", times.get(2), SMALL, times.get(0), Target.atMost(1.5)));
  }

  private List<Row> reads(Poster client) throws Exception {
    List<Figure> small =
        Timing.medians(
            ROUNDS,
            () -> call(client, "long", "get_scene", "{}"),
            () ->
                call(
                    client,
                    "long",
                    "get_scene",
                    "{\"atVersion\":" + random.nextInt(1, CALLS) + "}"),
            () ->
                call(
                    client,
                    "long",
                    "get_history",
                    "{\"cursor\":\"" + random.nextInt(100, CALLS) + "\"}"));
    List<Figure> large =
        Timing.medians(
            30,
            () -> call(client, "large", "get_scene", "{}"),
            () ->
                call(
                    client,
                    "large",
                    "get_scene",
                    "{\"atVersion\":" + random.nextInt(1, ROUNDS) + "}"));
    return List.of(
        new Row(
            "Any old version, 64 bodies", small.get(1), PRESENT, small.get(0), Target.atMost(5)),
        new Row("Any page of history", small.get(2), PRESENT, small.get(0), Target.atMost(5)),
        new Row(
            "Any old version, 10,000 bodies",
            large.get(1),
            PRESENT,
            large.get(0),
            Target.atMost(5)));
  }

  private Row whileBusy(ServerProcess server, Poster client) throws Exception {
    Figure idle = Timing.medians(ROUNDS, () -> edit(client, "new", 0)).getFirst();
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (int i = 0; i < 2 * Runtime.getRuntime().availableProcessors(); i++) {
        Map<String, Object> endless =
            Map.of("code", "for (let n = " + i + "; ; );", "timeoutSeconds", 8);
        threads.execute(() -> server.send("busy", "tester", "execute_script", endless));
      }
      Thread.sleep(Duration.ofSeconds(5));
      return new Row(
          "An edit while scripts fill every core",
          Timing.medians(ROUNDS, () -> edit(client, "new", 0)).getFirst(),
          "an idle server",
          idle,
          Target.atMost(3));
    }
  }

  private static void build(ServerProcess server, String scene, int bodies) {
    server.call(
        scene,
        "execute_script",
        Map.of(
            "code",
            "for (let i = 0; i < %d; i++) scene.add(box(1, 1, 1).translate([2 * i, 0, 0]), {id: 'b' + i});"
                .formatted(bodies)));
  }

  private static void fill(ServerProcess server) throws Exception {
    try (var threads = Executors.newThreadPerTaskExecutor(Thread.ofPlatform().factory())) {
      List<Callable<Integer>> clients =
          IntStream.range(0, CLIENTS)
              .<Callable<Integer>>mapToObj(
                  body ->
                      () -> {
                        try (var client = new Poster(server.address().getPort())) {
                          for (int call = body; call < CALLS; call += CLIENTS) {
                            edit(client, "long", body);
                          }
                        }
                        return body;
                      })
              .toList();
      for (Future<Integer> client : threads.invokeAll(clients)) {
        client.get();
      }
    }
  }

  private static void edit(Poster client, String scene, int body) throws IOException {
    call(
        client,
        scene,
        "set_appearance",
        "{\"bodyId\":\"b"
            + body
            + "\",\"opacity\":"
            + ThreadLocalRandom.current().nextFloat()
            + "}");
  }

  private static void call(Poster client, String scene, String tool, String arguments)
      throws IOException {
    client.post("/api/scenes/" + scene + "/tools/" + tool, arguments);
  }

  private static Start restarted(ServerProcess server) throws Exception {
    server.stop();
    Figure time =
        Timing.medians(
                1,
                () -> {
                  server.restart();
                  server.call("long", "get_scene", Map.of());
                })
            .getFirst();
    Thread.sleep(SETTLING);
    return new Start(time, Launch.resident(server.handle()));
  }

  private static Figure bareRead(Path data) throws Exception {
    try (var broker = EmbeddedBroker.start(data.resolve("kafka"));
        var kafka =
            Connection.open(
                new KafkaSettings(broker.clientProperties(), "scenelog", "bare"),
                new FolderBlobs(data),
                Tracing.OFF);
        var consumer = kafka.reader()) {
      long records = Arrays.stream(kafka.journalEnds().join()).sum();
      consumer.assign(kafka.topics().journal().allPartitions());
      consumer.seekToBeginning(consumer.assignment());
      return Timing.medians(
              1,
              () -> {
                for (long read = 0; read < records; ) {
                  for (ConsumerRecord<String, byte[]> record : consumer.poll(Polling.WAIT)) {
                    var _ = Json.read(record.value(), Envelope.class);
                    read++;
                  }
                }
              })
          .getFirst();
    }
  }
}
