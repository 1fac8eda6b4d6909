package io.scenelog.scene;

import static io.scenelog.contracts.error.ErrorCode.INTERNAL;
import static io.scenelog.scene.PretendWorker.script;
import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.Tint;
import io.scenelog.contracts.scene.ClearScene;
import io.scenelog.contracts.scene.CompareVersions;
import io.scenelog.contracts.scene.RemoveBody;
import io.scenelog.contracts.scene.RenameBody;
import io.scenelog.contracts.scene.SetAppearance;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.journal.Scene;
import io.scenelog.scene.version.Versions;
import io.scenelog.testkit.TestJournal;
import io.scenelog.testkit.TestScene;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Replay equals live, over seeded random calls from several actors. */
class ReplayTest {
  private static final List<String> ACTORS = List.of("ana", "bo", "cy");

  @Test
  void everyStepReplaysToTheLiveManifest(@TempDir Path folder) {
    var random = new Random(20270102);
    try (TestJournal live = PretendWorker.journal(folder);
        TestJournal replay = live.join("replay", false)) {
      TestScene scene = live.newScene();
      var seen = new TreeMap<Long, Manifest>();
      for (int step = 0; step < 120; step++) {
        var calls =
            IntStream.rangeClosed(0, random.nextInt(4))
                .mapToObj(_ -> scene.actingAs(ACTORS.get(random.nextInt(3))).send(anyCall(random)))
                .toList();
        assertThat(calls)
            .allSatisfy(
                call ->
                    assertThat(Optional.ofNullable(call.join().failure()).map(Failure::code))
                        .isNotEqualTo(Optional.of(INTERNAL)));
        replay.journal().catchUp().join();
        Manifest manifest = scene.state().manifest();
        assertThat(scene.through(replay).state().manifest()).isEqualTo(manifest);
        assertThat(Json.read(Json.bytes(manifest), Manifest.class)).isEqualTo(manifest);
        assertThat(manifest.bodies().all())
            .allSatisfy(body -> assertThat(manifest.require(body.id())).isEqualTo(body));
        seen.put(manifest.version(), manifest);
      }
      try (TestJournal fromNothing = live.join("fresh", false)) {
        Scene replayed = scene.through(fromNothing).state();
        assertThat(seen.lastKey()).isGreaterThan(128);
        seen.forEach(
            (version, manifest) ->
                assertThat(Versions.at(fromNothing.journal().index(), replayed, version))
                    .isEqualTo(manifest));
      }
    }
  }

  private static Arguments<?> anyCall(Random random) {
    Supplier<BodyId> id = () -> new BodyId("b" + random.nextInt(6));
    return switch (random.nextInt(12)) {
      case 0, 1, 2 -> script(id.get() + ":" + random.nextInt(1, 4));
      case 3, 4 ->
          script(id.get() + ":1 extra" + random.nextInt(3) + ":2", "s" + random.nextInt(3));
      case 5, 6, 7 ->
          new SetAppearance(
              id.get(),
              Tint.of(random.doubles(3).toArray()),
              null,
              random.nextDouble(),
              null,
              null);
      case 8, 9 -> new RenameBody(id.get(), id.get());
      case 10 -> new RemoveBody(id.get());
      default ->
          random.nextInt(4) == 0
              ? new ClearScene(random.nextBoolean())
              : new CompareVersions(1, null, null, null);
    };
  }
}
