package io.scenelog.scene;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;
import static io.scenelog.scene.PretendWorker.running;
import static io.scenelog.scene.PretendWorker.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.Guard;
import io.scenelog.contracts.log.Outcome;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.scene.ClearScene;
import io.scenelog.contracts.scene.ListScenes;
import io.scenelog.contracts.scene.SetAppearance;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.journal.Reply;
import io.scenelog.journal.Tracing;
import io.scenelog.journal.blob.FolderBlobs;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.kafka.KafkaSettings;
import io.scenelog.journal.replica.Codec;
import io.scenelog.testkit.TestJournal;
import io.scenelog.testkit.TestKafka;
import io.scenelog.testkit.TestScene;
import io.scenelog.testkit.Waiting;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every call gets one outcome, whatever is retried, raced, withdrawn or handed over. */
class OneOutcomeTest {
  private static final BodyId A = new BodyId("a");
  private static TestJournal journal;
  private final TestScene scene = journal.newScene();

  @BeforeAll
  static void start(@TempDir Path folder) {
    journal = PretendWorker.journal(folder);
  }

  @AfterAll
  static void stop() {
    journal.close();
  }

  @Test
  void aRetryWaitsForTheFirstCallAndGetsItsReply() {
    var first = send(script("wait-retry a:1"), "r", null);
    var gate = running("wait-retry a:1");
    var retries =
        List.of(
            send(script("wait-retry a:1"), "r", null), send(script("wait-retry a:1"), "r", null));
    var other = send(new ClearScene(null), "r", null);
    scene.call(script("b:1"));
    gate.complete(null);
    assertThat(retries).allSatisfy(retry -> assertThat(retry.join()).isEqualTo(first.join()));
    assertThat(other.join().failure().code()).isEqualTo(CONFLICT);
    assertThat(scene.state().manifest().version()).isEqualTo(2);
  }

  @Test
  void aRequestIdIsItsActorsOwn() {
    send(script("a:1"), "r", null).join();
    assertThat(
            scene
                .journal()
                .submit(scene.actingAs("bo").newCall(script("b:1"), "r", null))
                .join()
                .version())
        .isEqualTo(2);
  }

  @Test
  void anExpiredCallIsClosedAndLeavesItsRequestIdUnused() {
    Call call = scene.newCall(script("a:1"), "r", null);
    Call late =
        new Call(
            call.id(),
            call.scene(),
            call.actor(),
            call.tool(),
            call.arguments(),
            "r",
            null,
            call.time(),
            call.time() - 1,
            call.replyTo());
    assertThat(scene.journal().submit(late).join().failure().detail())
        .contains("deadline", "nothing changed");
    assertThat(send(script("a:1"), "r", null).join().version()).isEqualTo(1);
  }

  @Test
  void ofManyWritersThatExpectOneVersionOneWins() {
    scene.call(script("a:1"));
    var replies =
        IntStream.range(0, 50)
            .mapToObj(n -> send(rename("n" + n), null, new Guard(1L, Map.of())))
            .toList();
    assertThat(replies).filteredOn(reply -> reply.join().failure() == null).hasSize(1);
  }

  @Test
  void aGuardIsCheckedAgainWhenTheJobIsDoneAndCoversOnlyItsBodies() {
    scene.call(script("a:1 b:1"));
    var stale = send(script("wait-a a:2"), null, new Guard(null, Map.of(A, 1L)));
    var fresh =
        send(
            script("wait-b b:2 c:1"),
            null,
            new Guard(null, Map.of(new BodyId("b"), 1L, new BodyId("c"), 0L)));
    var gates = List.of(running("wait-a a:2"), running("wait-b b:2 c:1"));
    scene.call(rename("changed"));
    gates.forEach(gate -> gate.complete(null));
    assertThat(stale.join().failure().code()).isEqualTo(CONFLICT);
    assertThat(fresh.join().failure()).isNull();
  }

  @Test
  void aJobStopsWhenItsCallerGoesUnlessItCanComeBack() {
    var gone = send(script("wait-gone a:1"), null, null);
    var coming = send(script("wait-back b:1"), "r", null);
    var goneGate = running("wait-gone a:1");
    var comingGate = running("wait-back b:1");
    coming.cancel(true);
    gone.cancel(true);
    Waiting.until("the job to stop", Duration.ofSeconds(20), goneGate::isCancelled);
    comingGate.complete(null);
    assertThat(send(script("wait-back b:1"), "r", null).join().version()).isEqualTo(1);
  }

  @Test
  void anOwnerThatLosesToARivalDecidesItsOtherCallsAgain() {
    var contested = scene.newCall(script("wait-rival a:1"), null, null);
    var reply = scene.journal().submit(contested);
    var gate = running("wait-rival a:1");
    var link = new Outcome.Link(Owner.SCENE, Sha256.hex(Codec.json(contested)), "", 1, 0);
    var rival =
        new Outcome(
            contested.id(),
            link,
            null,
            List.of(new ManifestEvent.VersionOpened(1)),
            1,
            Json.tree(Map.of()),
            null,
            null);
    // The clears are decided on a state that the rival's outcome, just behind them, overtakes.
    var before =
        IntStream.range(0, 20)
            .mapToObj(_ -> scene.newCall(new ClearScene(null), null, null))
            .toList();
    var clears = new ArrayList<CompletableFuture<Reply>>();
    var release = new CompletableFuture<Void>();
    try (var _ = scene.journal().follow(_ -> release.join())) {
      var _ =
          scene
              .journal()
              .turnAway(
                  new SceneName("elsewhere"),
                  "ana",
                  "stall",
                  Json.tree(Map.of()),
                  new Failure(NOT_FOUND, "Holds the follower."))
              .join();
      before.forEach(call -> clears.add(scene.journal().submit(call)));
      journal.connection().append(scene.name(), Codec.json(rival)).join();
      release.complete(null);
    }
    assertThat(reply.join().version()).isEqualTo(1);
    assertThat(clears.stream().map(clear -> clear.join().version()))
        .containsExactlyElementsOf(LongStream.rangeClosed(2, 21).boxed().toList());
    Waiting.until("the loser's job to stop", Duration.ofSeconds(20), gate::isCancelled);
  }

  @Test
  void aNewOwnerDecidesWhatTheLastOneLeftOpen(@TempDir Path folder) {
    TestJournal first = PretendWorker.journal(folder);
    try (TestJournal gateway = first.join("gateway", false)) {
      TestScene far = first.newScene().through(gateway);
      var open = far.send(script("wait-handover a:1"));
      var _ = running("wait-handover a:1");
      first.close();
      try (var _ = gateway.join("second", true)) {
        // The last owner's job comes to the new worker too, before or after the new owner's.
        Waiting.until(
            "the call to end",
            Duration.ofSeconds(30),
            () -> {
              var gate = PretendWorker.GATES.remove("wait-handover a:1");
              if (gate != null) {
                gate.complete(null);
              }
              return open.isDone();
            });
        assertThat(open.join().version()).isEqualTo(1);
        assertThat(far.call(new ListScenes(null, null)).scenes()).hasSize(1);
      }
    }
  }

  @Test
  void aTopicThatWouldDropRecordsIsRefused(@TempDir Path folder) throws Exception {
    try (Admin admin = Admin.create(new HashMap<String, Object>(TestKafka.clientProperties()))) {
      admin
          .createTopics(
              List.of(
                  new NewTopic("lossy.journal", 1, (short) 1)
                      .configs(Map.of("retention.ms", "604800000"))))
          .all()
          .get();
    }
    assertThatThrownBy(
            () ->
                Connection.open(
                    new KafkaSettings(TestKafka.clientProperties(), "lossy", "m"),
                    new FolderBlobs(folder),
                    Tracing.OFF))
        .hasMessageContaining("retention.ms=-1");
  }

  private CompletableFuture<Reply> send(Arguments<?> arguments, String requestId, Guard guard) {
    return scene.journal().submit(scene.newCall(arguments, requestId, guard));
  }

  private static SetAppearance rename(String name) {
    return new SetAppearance(A, null, null, null, null, name);
  }
}
