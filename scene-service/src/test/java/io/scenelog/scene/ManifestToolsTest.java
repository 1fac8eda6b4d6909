package io.scenelog.scene;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static io.scenelog.contracts.error.ErrorCode.INVALID_ARGUMENT;
import static io.scenelog.scene.PretendWorker.script;
import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.file.FileNames;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.manifest.Tint;
import io.scenelog.contracts.scene.ClearScene;
import io.scenelog.contracts.scene.CompareVersions;
import io.scenelog.contracts.scene.GetScene;
import io.scenelog.contracts.scene.ListScenes;
import io.scenelog.contracts.scene.ListedBody;
import io.scenelog.contracts.scene.RemoveBody;
import io.scenelog.contracts.scene.RenameBody;
import io.scenelog.contracts.scene.SetAppearance;
import io.scenelog.contracts.script.ExecuteScript;
import io.scenelog.scene.output.OutputFolders;
import io.scenelog.testkit.TestJournal;
import io.scenelog.testkit.TestScene;
import io.scenelog.testkit.Waiting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManifestToolsTest {
  private static final BodyId A = new BodyId("a");
  private static final BodyId B = new BodyId("b");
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
  void anRgbColourKeepsTheAlphaAndOpacityWinsOverIt() {
    scene.call(script("a:1"));
    assertThat(paint(new double[] {1, 0, 0, 0.2}, 0.65)).isEqualTo(new Rgba(1, 0, 0, 0.65));
    assertThat(paint(new double[] {0, 0, 1}, null)).isEqualTo(new Rgba(0, 0, 1, 0.65));
  }

  @Test
  void aRunConflictsOnlyIfABodyThatItReadWasReshapedMeanwhile() {
    scene.call(script("a:1 b:1"));
    var readsA = scene.send(script("wait <a a:5"));
    var readsB = scene.send(script("wait <b b:5"));
    var gates = List.of(PretendWorker.running("wait <a a:5"), PretendWorker.running("wait <b b:5"));
    paint(new double[] {1, 0, 0}, null);
    scene.call(script("b:2"));
    gates.forEach(gate -> gate.complete(null));

    assertThat(readsA.join().failure()).isNull();
    assertThat(readsB.join().failure().code()).isEqualTo(CONFLICT);
  }

  @Test
  void aRebuiltBodyKeepsItsLook() {
    scene.call(script("a:1"));
    Rgba red = paint(new double[] {1, 0, 0}, null);
    scene.call(script("a:2"));
    assertThat(scene.state().manifest().require(A).appearance().color()).isEqualTo(red);
  }

  @Test
  void aTakenIdIsRefusedAndAnUnknownOneGetsTheNearest() {
    scene.call(script("housing:1 lid:1"));
    assertThat(scene.refusal(new RenameBody(new BodyId("lid"), new BodyId("housing"))).code())
        .isEqualTo(CONFLICT);
    assertThat(scene.refusal(new RemoveBody(new BodyId("huosing"))).detail())
        .contains("nearest: housing");
    assertThat(scene.state().manifest().version()).isEqualTo(1);
  }

  @Test
  void comparingCountsTenScriptRunsAndNothingElse() {
    scene.call(script("a:1 b:1"));
    scene.call(script("a:2 b:1 c:1"));
    paint(new double[] {1, 0, 0}, null);
    CompareVersions.Result change = scene.call(since(1));
    assertThat(List.of(change.added(), change.appearanceChanged(), change.fileChanged()))
        .containsExactly(List.of(new BodyId("c")), List.of(A), List.of(A));
    assertThat(scene.refusal(since(3)).code()).isEqualTo(INVALID_ARGUMENT);
    IntStream.range(0, 10).forEach(run -> scene.call(script("n" + run + ":1")));
    assertThat(scene.call(since(10)).added()).hasSize(10);
    assertThat(scene.refusal(since(11)).code()).isEqualTo(INVALID_ARGUMENT);
  }

  @Test
  void aSceneClearedAndBuiltAgainIsComparedById() {
    scene.call(script("a:1 b:1"));
    scene.call(script("c:1"));
    scene.call(new ClearScene(true));
    scene.call(script("a:1 b:2"));
    CompareVersions.Result change = scene.call(since(2));
    assertThat(List.of(change.added(), change.removed(), change.fileChanged()))
        .containsExactly(List.of(), List.of(), List.of(B));
    scene.call(new ClearScene(null));
    assertThat(scene.refusal(since(1)).code()).isEqualTo(INVALID_ARGUMENT);
  }

  @Test
  void aKeptScriptRemovesOnlyItsOwnLeftoversAndIsItsActors() {
    scene.call(script("a:1 b:1 c:1", "s"));
    scene.actingAs("bo").call(script("c:2 theirs:1"));
    assertThat(scene.call(script("a:1", "s")).removed()).containsExactly(B);
    assertThat(scene.call(script(null, "s")).bodies())
        .extracting(ExecuteScript.Built::id)
        .containsExactly(A);
    assertThat(scene.actingAs("bo").refusal(script("a:3", "s")).code()).isEqualTo(CONFLICT);
  }

  @Test
  void pagesSkipNothingWhenABodyGoesBetweenThem() {
    scene.call(script("c:1 b:1 a:1"));
    GetScene.Result first = scene.call(read(Map.of("limit", 2)));
    scene.call(new RemoveBody(B));
    GetScene.Result second = scene.call(read(Map.of("limit", 2, "cursor", first.nextCursor())));
    assertThat(second.bodies()).extracting(ListedBody::id).containsExactly(A);
    assertThat(second.nextCursor()).isNull();
  }

  @Test
  void aSceneExistsOnceItIsWrittenTo() {
    assertThat(scene.call(read(Map.of())).bodies()).isEmpty();
    assertThat(scene.call(new ListScenes(null, null)).scenes())
        .noneMatch(listed -> listed.scene().equals(scene.name()));
    scene.call(script("a:1"));
    assertThat(scene.call(new ListScenes(null, null)).scenes())
        .anyMatch(listed -> listed.scene().equals(scene.name()) && listed.bodies() == 1);
  }

  @Test
  void theOutputFolderHasAFileForEachBodyAndLeavesOthersAlone(@TempDir Path root)
      throws IOException {
    Path folder = Files.createDirectories(FileNames.sceneFolder(root, scene.name()));
    Files.writeString(folder.resolve("mine.brep"), "a week of work");
    try (var _ = OutputFolders.start(journal.journal(), root)) {
      scene.call(script("a:1 A:2 ../up:3 mine:4"));
      Waiting.until(
          "four body files",
          Duration.ofSeconds(20),
          () ->
              folder.toFile().list().length == 6 && Files.exists(folder.resolve("manifest.json")));
      assertThat(folder.resolve("a.brep")).hasContent("1");
      scene.call(new ClearScene(null));
      Waiting.until(
          "the body files to go", Duration.ofSeconds(20), () -> folder.toFile().list().length == 2);
    }
    assertThat(folder.resolve("mine.brep")).hasContent("a week of work");
  }

  private Rgba paint(double[] color, Double opacity) {
    return scene.call(new SetAppearance(A, Tint.of(color), opacity, null, null, null)).color();
  }

  private static CompareVersions since(int runs) {
    return new CompareVersions(runs, null, null, null);
  }

  private static GetScene read(Map<String, Object> arguments) {
    return Json.read(Json.tree(arguments), GetScene.class);
  }
}
