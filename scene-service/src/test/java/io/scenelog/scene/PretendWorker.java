package io.scenelog.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.exchange.WriteBodyFiles;
import io.scenelog.contracts.job.JobOrder;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Restyle;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.script.ExecuteScript;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.job.JobRunner;
import io.scenelog.testkit.TestJournal;
import io.scenelog.testkit.Waiting;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Stands in for the kernel where a test must say when a job ends. Its scripts are lists such as
 * "a:1 b:2", of ids and sizes, and "<a" reads a body; one that starts with "wait" runs until it is
 * released.
 */
public final class PretendWorker implements JobRunner {
  public static final Map<String, CompletableFuture<Void>> GATES = new ConcurrentHashMap<>();

  private final Blobs blobs;
  private final Map<String, Shape> shapes = new ConcurrentHashMap<>();

  private PretendWorker(Blobs blobs) {
    this.blobs = blobs;
  }

  public static TestJournal journal(Path folder) {
    return TestJournal.start(
        folder,
        new TestJournal.Parts(
            List.of(new SceneService(_ -> Optional.empty())),
            SceneService.projections(),
            PretendWorker::new));
  }

  public static ExecuteScript script(String code) {
    return script(code, null);
  }

  public static ExecuteScript script(String code, String scriptId) {
    return new ExecuteScript(code, null, null, scriptId, null, null);
  }

  /** Waits until a script that starts with "wait" is running. Completing the gate releases it. */
  public static CompletableFuture<Void> running(String code) {
    Waiting.until("the script to start", Duration.ofSeconds(30), () -> GATES.containsKey(code));
    return GATES.remove(code);
  }

  @Override
  public CompletableFuture<byte[]> run(JobOrder order) {
    return switch (order.read()) {
      case RunScript script when script.code().startsWith("wait") -> {
        var gate = new CompletableFuture<Void>();
        CompletableFuture<byte[]> result = gate.thenApply(_ -> Json.bytes(run(script)));
        var _ = result.whenComplete((_, _) -> gate.cancel(true));
        CompletableFuture<Void> twin = GATES.put(script.code(), gate);
        if (twin != null) {
          var _ = gate.thenRun(() -> twin.complete(null));
        }
        yield result;
      }
      case RunScript script -> CompletableFuture.completedFuture(Json.bytes(run(script)));
      case WriteBodyFiles files ->
          CompletableFuture.completedFuture(
              Json.bytes(
                  new WriteBodyFiles.Result(
                      files.geometries().stream()
                          .map(geometry -> geometry.shape().blob())
                          .toList())));
      default -> throw new UnsupportedOperationException(order.type());
    };
  }

  private RunScript.Result run(RunScript script) {
    List<RunScript.Added> added =
        Pattern.compile("([^ :]+):(\\d+)")
            .matcher(script.code())
            .results()
            .map(found -> cube(found.group(1), found.group(2)))
            .toList();
    List<RunScript.Reading> read =
        Pattern.compile("<(\\w+)")
            .matcher(script.code())
            .results()
            .map(found -> new RunScript.Reading(new BodyId(found.group(1)), null))
            .toList();
    return new RunScript.Result(added, List.of(), null, "", List.of(), read, List.of());
  }

  private RunScript.Added cube(String id, String size) {
    var shape =
        shapes.computeIfAbsent(
            size,
            _ -> new Shape(blobs.put(size.getBytes(UTF_8), Blobs.Keep.CACHED), BodyKind.SOLID));
    var geometry =
        new Geometry(
            shape,
            Placement.IDENTITY,
            new Bounds(Vec3.ZERO, new Vec3(1, 1, 1).times(Integer.parseInt(size))));
    return new RunScript.Added(
        new BodyId(id), null, null, new Restyle(null, null, null, null), geometry, 1.0, true);
  }
}
