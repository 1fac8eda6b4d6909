package io.scenelog.bench.fleet;

import io.scenelog.bench.Benchmark;
import io.scenelog.bench.Figure;
import io.scenelog.bench.Row;
import io.scenelog.bench.Target;
import io.scenelog.bench.Timing;
import io.scenelog.testkit.ScratchFolders;
import io.scenelog.testkit.ServerProcess;
import io.scenelog.testkit.TestKafka;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Two workers against one, each running one job at a time. The jobs are scripts that mostly
 * compute, which takes one thread, and no two are alike, so none comes from a cache.
 */
public final class WorkerScaling implements Benchmark {
  private static final int CLIENTS = 8;
  private static final Duration WARM_UP = Duration.ofSeconds(8);
  private static final Duration TIMED = Duration.ofSeconds(15);

  private final AtomicInteger runs = new AtomicInteger();

  @Override
  public String name() {
    return "workers";
  }

  @Override
  public List<Row> run() throws Exception {
    Path shared = ScratchFolders.create("scenelog-workers");
    Files.write(
        shared.resolve("kafka.properties"),
        TestKafka.clientProperties().entrySet().stream().map(Object::toString).toList());
    try (var _ = join("worker", shared);
        var gateway = join("gateway,scene,action,reconstruct", shared)) {
      Figure one = rate(gateway);
      try (var _ = join("worker", shared)) {
        return List.of(
            new Row(
                "Single-threaded jobs on two workers",
                rate(gateway),
                "One worker",
                one,
                Target.atLeast(1.7)));
      }
    } finally {
      ScratchFolders.delete(shared);
    }
  }

  private static ServerProcess join(String roles, Path shared) {
    return ServerProcess.start(
        "--roles=" + roles,
        "--jobs=1",
        "--kafka=" + TestKafka.clientProperties().get("bootstrap.servers"),
        "--kafka-config=" + shared.resolve("kafka.properties"),
        "--blobs=" + shared);
  }

  private Figure rate(ServerProcess gateway) throws Exception {
    List<Timing.Work> clients =
        IntStream.range(0, CLIENTS)
            .mapToObj(client -> scripts(gateway, "scene-" + client))
            .toList();
    Timing.rate(WARM_UP, clients);
    return Timing.rate(TIMED, clients);
  }

  private Timing.Work scripts(ServerProcess gateway, String scene) {
    return () -> gateway.call(scene, "execute_script", Map.of("code", freshScript()));
  }

  private String freshScript() {
    return """
      let sum = 0;
      for (let i = 0; i < 1e6; i++) sum += Math.sin(i + %d);
      scene.add(box(10, 10, 10 + Math.abs(sum)), {id: 'block'});
      """
        .formatted(runs.incrementAndGet());
  }
}
