package io.scenelog.geometry.pool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.job.JobOrder;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.geometry.TestWorker;
import io.scenelog.geometry.kernel.Scope;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkerPoolTest {
  private static final String FOR_EVER = "for (;;) {}";

  @TempDir Path folder;
  private WorkerPool pool;

  @AfterEach
  void noChildOutlivesThePool() throws InterruptedException {
    if (pool != null) {
      pool.close();
    }
    await(() -> children().isEmpty());
  }

  @Test
  void aLateOrCancelledScriptFailsAloneAndKeepsItsWarmChild() throws InterruptedException {
    pool = WorkerPool.start(settings(1, 1 << 30));
    await(pool::ready);
    assertAnswers();
    List<ProcessHandle> warm = children();
    assertThat(failure(script(FOR_EVER, 0.2)).code()).isEqualTo(ErrorCode.DEADLINE_EXCEEDED);
    assertThat(failure(script("\nnope()", 60)).facts().get("line").asInt()).isEqualTo(2);
    script(FOR_EVER, 600).cancel(false);
    assertAnswers();
    assertThat(children()).isEqualTo(warm);
    assertThat(pool.restarts()).isZero();
  }

  @Test
  void aShortJobPassesALongOneAndAKillFailsOnlyTheJobThatItHits() throws InterruptedException {
    pool = WorkerPool.start(settings(2, 1 << 30));
    await(pool::ready);
    ProcessHandle first = children().getFirst();
    CompletableFuture<byte[]> endless = script(FOR_EVER, 600);
    assertAnswers();
    assertThat(endless).isNotDone();
    await(() -> children().equals(List.of(first)));

    first.destroyForcibly();
    assertThat(failure(endless).detail()).contains("crashed or was killed");
    assertAnswers();
    assertThat(pool.restarts()).isEqualTo(1);
  }

  @Test
  void aJobThatFillsTheHeapOrNativeMemoryIsTooLarge() {
    pool = WorkerPool.start(settings(1, 320 << 20));
    assertThat(
            failure(script("const all = []; for (;;) all.push(new ArrayBuffer(5e7));", 90)).code())
        .isEqualTo(ErrorCode.TOO_LARGE);
    String manySolids =
        "const ball = torus(5, 1); scene.add(ball.union(Array.from({length: 30000}, (_, i) => ball.translate([20 * i, 0, 0]))), {id: 'a'})";
    assertThat(failure(script(manySolids, 90)).code()).isEqualTo(ErrorCode.TOO_LARGE);
    assertAnswers();
  }

  @Test
  void aBusyChildEndsWhenItsParentsPipeCloses() throws Exception {
    Process child = new ProcessBuilder(settings(1, 1 << 30).command(false)).start();
    try (var parent = new DataOutputStream(child.getOutputStream())) {
      Frame.read(new DataInputStream(child.getInputStream()));
      Frame.of(JobOrder.of(TestWorker.scriptJob(FOR_EVER))).write(parent);
    }
    assertThat(child.waitFor()).isZero();
  }

  @Test
  void jobsDoNotWaitForWorkersThatCannotStart() {
    pool = WorkerPool.start(folder.resolve("missing"), folder.toString());
    assertThat(failure(script("", 60)).code()).isEqualTo(ErrorCode.UNAVAILABLE);
    assertThat(pool.ready()).isFalse();
  }

  private PoolSettings settings(int most, long memoryBytes) {
    return new PoolSettings(
        Path.of(System.getProperty(Scope.HOME_PROPERTY)),
        System.getProperty("java.class.path"),
        folder.toString(),
        1,
        most,
        memoryBytes,
        Duration.ofMillis(most > 1 ? 500 : 60_000));
  }

  private CompletableFuture<byte[]> script(String code, double seconds) {
    return pool.run(JobOrder.of(new RunScript(code, Json.tree(Map.of()), seconds)));
  }

  private void assertAnswers() {
    assertThat(new String(script("console.log(6 * 7)", 60).join(), UTF_8)).contains("42");
  }

  private static Failure failure(CompletableFuture<byte[]> result) {
    return Refusal.behind(catchThrowable(result::join)).orElseThrow().failure();
  }

  private static List<ProcessHandle> children() {
    return ProcessHandle.current().children().toList();
  }

  private static void await(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(10);
    }
  }
}
