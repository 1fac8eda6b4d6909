package io.scenelog.scene;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static io.scenelog.scene.PretendWorker.script;
import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.history.Changed;
import io.scenelog.contracts.history.Conflict;
import io.scenelog.contracts.history.ForkScene;
import io.scenelog.contracts.history.GetHistory;
import io.scenelog.contracts.history.MergeScene;
import io.scenelog.contracts.history.RecordedCall;
import io.scenelog.contracts.history.RestoreVersion;
import io.scenelog.contracts.history.Undo;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.scene.CompareVersions;
import io.scenelog.contracts.scene.RemoveBody;
import io.scenelog.contracts.scene.RenameBody;
import io.scenelog.contracts.scene.SetAppearance;
import io.scenelog.contracts.script.ExecuteScript;
import io.scenelog.contracts.tool.Arguments;
import io.scenelog.testkit.TestJournal;
import io.scenelog.testkit.TestScene;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
  private static final BodyId A = new BodyId("a");
  private static final BodyId B = new BodyId("b");
  private static final Undo LAST = new Undo(null, null, null);
  private static TestJournal journal;
  private final TestScene scene = journal.newScene();
  private final TestScene bo = scene.actingAs("bo");

  @BeforeAll
  static void start(@TempDir Path folder) {
    journal = PretendWorker.journal(folder);
  }

  @AfterAll
  static void stop() {
    journal.close();
  }

  @Test
  void everyCallIsOnRecordAndCanBeFoundByActorToolOrBody() {
    scene.call(script("a:1 b:1"));
    bo.call(name(B, "Bee"));
    bo.refusal(new RemoveBody(new BodyId("nothing")));
    scene.call(new RenameBody(A, new BodyId("c")));
    bo.call(new CompareVersions(1, null, null, null));
    assertThat(history(Map.of()))
        .containsExactly(
            "bo compare_versions ok",
            "ana rename_body ok",
            "bo remove_body not_found",
            "bo set_appearance ok",
            "ana execute_script ok");
    assertThat(history(Map.of("actor", "bo", "writesOnly", true)))
        .containsExactly("bo remove_body not_found", "bo set_appearance ok");
    assertThat(history(Map.of("bodyId", "c")))
        .containsExactly("ana rename_body ok", "ana execute_script ok");
    assertThat(history(Map.of("bodyId", "b", "tool", "set_appearance")))
        .containsExactly("bo set_appearance ok");
  }

  @Test
  void historySaysWhichBodiesEachEditChanged() {
    scene.call(script("a:1 b:1"));
    bo.call(new RemoveBody(B));
    bo.call(LAST);
    assertThat(scene.call(query(Map.of("writesOnly", true))).calls())
        .extracting(call -> call.changed().bodyIds())
        .containsExactly(List.of(B), List.of(B), List.of(A, B));
  }

  @Test
  void pagesOfHistoryJoinUp() {
    IntStream.range(0, 5).forEach(n -> scene.call(script("a:" + n)));
    GetHistory.Result first =
        scene.call(query(Map.of("limit", 3, "writesOnly", true, "actor", "ana")));
    GetHistory.Result second =
        scene.call(
            query(
                Map.of(
                    "limit", 3, "writesOnly", true, "actor", "ana", "cursor", first.nextCursor())));
    assertThat(
            Stream.concat(first.calls().stream(), second.calls().stream())
                .map(RecordedCall::version))
        .containsExactly(5L, 4L, 3L, 2L, 1L);
    assertThat(second.nextCursor()).isNull();
  }

  @Test
  void undoWalksBackThroughMyChangesAndAnUndoCanBeUndone() {
    scene.call(script("a:1"));
    scene.call(name(A, "One"));
    scene.call(name(A, "Two"));
    scene.call(LAST);
    CallId secondUndo = scene.send(LAST).join().callId();
    assertThat(body(scene, A).name()).isEqualTo("a");
    scene.call(new Undo(List.of(secondUndo), null, null));
    assertThat(body(scene, A).name()).isEqualTo("One");
    assertThat(scene.refusal(new Undo(List.of(secondUndo), null, null)).detail())
        .contains("already undone");
  }

  @Test
  void undoGoesFurtherBackPastARedo() {
    scene.call(script("a:1"));
    scene.call(name(A, "One"));
    scene.call(name(A, "Two"));
    scene.call(new Undo(List.of(scene.send(LAST).join().callId()), null, null));
    scene.call(LAST);
    scene.call(LAST);
    assertThat(body(scene, A).name()).isEqualTo("a");
  }

  @Test
  void anEditThatAnotherUndidAndBroughtBackIsStillMineToUndo() {
    scene.call(script("a:1"));
    scene.call(name(A, "One"));
    bo.call(new Undo(null, "ana", null));
    bo.call(LAST);
    assertThat(bo.refusal(LAST).detail()).contains("no change left");
    scene.call(LAST);
    assertThat(body(scene, A).name()).isEqualTo("a");
  }

  @Test
  void eachOfTwoUndosSentTogetherTakesBackAnEditOrIsRefused() {
    scene.call(script("a:1"));
    scene.call(name(A, "One"));
    scene.call(name(A, "Two"));
    long succeeded =
        List.of(scene.send(LAST), scene.send(LAST)).stream()
            .filter(undo -> undo.join().failure() == null)
            .count();
    assertThat(body(scene, A).name()).isEqualTo(succeeded == 1 ? "One" : "a");
  }

  @Test
  void whatAnotherHasChangedSinceIsNotMineToUndoEvenIfTheValueIsMineAgain() {
    scene.call(script("a:1"));
    scene.call(name(A, "One"));
    bo.call(name(A, "Two"));
    bo.call(name(A, "One"));

    assertThat(scene.refusal(LAST).facts().get("conflicts"))
        .isEqualTo(Json.tree(List.of(new Conflict(A, null, "name"))));

    bo.call(new Undo(null, null, 0L));
    scene.call(LAST);
    assertThat(body(scene, A).name()).isEqualTo("a");
  }

  @Test
  void moreConflictsThanAReplyHoldsAreCountedAndCanBeSettledAtOnce() {
    scene.call(cubes(2_000, 1));
    TestScene branch = fork();
    scene.call(cubes(2_000, 2));
    branch.call(cubes(2_000, 3));

    Failure refused = scene.refusal(new MergeScene(branch.name(), null, null));
    assertThat(Json.text(refused.facts().get("conflicts")).length())
        .isBetween(Limits.PAGE_CHARACTERS / 2, Limits.PAGE_CHARACTERS + 1);
    assertThat(refused.facts().get("totalConflicts").asInt()).isEqualTo(2_000);

    var mine = new MergeScene.Resolution(new BodyId("b7"), null, null, MergeScene.Side.OURS);
    assertThat(
            scene
                .call(new MergeScene(branch.name(), List.of(mine), MergeScene.Side.THEIRS))
                .bodies()
                .count())
        .isEqualTo(1_999);
  }

  @Test
  void pagesOfAComparisonJoinUp() {
    scene.call(cubes(7_000, 1));

    CompareVersions.Result first = scene.call(new CompareVersions(1, null, null, null));
    CompareVersions.Result second =
        scene.call(new CompareVersions(null, 0L, 1L, first.nextCursor()));

    assertThat(second.added()).isNotEmpty();
    assertThat(second.nextCursor()).isNull();
    assertThat(Stream.concat(first.added().stream(), second.added().stream()).toList())
        .isEqualTo(scene.state().manifest().bodies().stream().map(Body::id).toList());
  }

  @Test
  void aBodyThatLosesAnIdGoesBackToItsOwnAndTakesThatFromTheNext() {
    scene.call(script("a:1 b:2"));
    TestScene branch = fork();
    branch.call(new RenameBody(B, new BodyId("c")));
    branch.call(new RenameBody(A, B));
    scene.call(script("c:3"));

    scene.call(new MergeScene(branch.name(), null, MergeScene.Side.OURS));

    assertThat(scene.state().manifest().bodies().stream().map(body -> body.id().value()))
        .containsExactly("a", "b", "c");
  }

  @Test
  void undoingAnAdditionThatAnotherHasWorkedOnIsAConflict() {
    scene.call(script("a:1"));
    bo.call(name(A, "Theirs"));
    assertThat(scene.refusal(LAST).facts().get("conflicts").toString()).contains("existence");
  }

  @Test
  void undoingARemovalWhoseIdIsTakenIsAConflict() {
    scene.call(script("a:1"));
    scene.call(new RemoveBody(A));
    bo.call(script("a:2"));
    assertThat(scene.refusal(LAST).code()).isEqualTo(CONFLICT);
  }

  @Test
  void oneAgentsWorkIsTakenBackFromAmongOthers() {
    scene.call(script("a:1 b:1"));
    bo.call(script("c:1 a:2"));
    scene.call(name(A, "Mine"));
    bo.call(new RemoveBody(B));
    assertThat(scene.call(new Undo(null, "bo", 0L)).undone()).hasSize(2);
    assertThat(
            scene.state().manifest().bodies().stream()
                .map(body -> body.name() + body.geometry().bounds().max().x()))
        .containsExactly("Mine1.0", "b1.0");
  }

  @Test
  void aSecondMergeBringsOnlyWhatIsNew() {
    scene.call(script("a:1 b:1"));
    TestScene branch = fork();
    branch.call(name(A, "Branch"));
    scene.call(new MergeScene(branch.name(), null, null));
    scene.call(name(A, "Main again"));
    branch.call(new RemoveBody(B));
    assertThat(scene.call(new MergeScene(branch.name(), null, null)).bodies())
        .isEqualTo(new Changed(List.of(), List.of(B), List.of(), 1));
    branch.call(new MergeScene(scene.name(), null, null));
    assertThat(body(branch, A).name()).isEqualTo("Main again");
  }

  @Test
  void aMergeThatWasUndoneCanBeMadeAgain() {
    scene.call(script("a:1"));
    TestScene branch = fork();
    branch.call(script("b:1"));
    scene.call(new MergeScene(branch.name(), null, null));
    scene.call(LAST);
    assertThat(scene.call(new MergeScene(branch.name(), null, null)).bodies().added())
        .containsExactly(B);
  }

  @Test
  void twoNewBodiesWithOneIdAreAConflictThatEitherSideCanWin() {
    scene.call(script("a:1"));
    TestScene branch = fork();
    scene.call(script("b:2 same:1"));
    branch.call(script("b:3 same:1"));
    assertThat(scene.refusal(new MergeScene(branch.name(), null, null)).facts().get("conflicts"))
        .isEqualTo(Json.tree(List.of(new Conflict(B, null, "id"))));
    scene.call(
        new MergeScene(
            branch.name(),
            List.of(new MergeScene.Resolution(B, null, null, MergeScene.Side.THEIRS)),
            null));
    assertThat(body(scene, B).key()).isEqualTo(body(branch, B).key());
    assertThat(scene.state().manifest().bodies().size()).isEqualTo(3);
  }

  @Test
  void aForkNeverLandsOnAnEditedScene() {
    scene.call(script("a:1"));
    TestScene branch = fork();
    assertThat(branch.refusal(new ForkScene(branch.name(), null, scene.name())).code())
        .isEqualTo(CONFLICT);
  }

  /** The model: a scene is a table of cells, one for each body and property. */
  @Test
  void undoRestoreAndMergeAgreeWithATableOfCells() {
    var random = new Random(7);
    scene.call(script("b0:1 b1:1 b2:1"));
    TestScene branch = fork();
    var outcomes = new TreeSet<String>();
    Map<String, Object> base = cells(scene);
    var versions = new TreeMap<Long, Map<String, Object>>(Map.of(1L, base));
    for (int round = 0; round < 40; round++) {
      Map<String, Object> before = cells(scene);
      CallId mine = scene.send(anyEdit(random)).join().callId();
      Map<String, Object> after = cells(scene);
      bo.call(anyEdit(random));
      outcomes.add("undo " + expect(new Undo(List.of(mine), null, null), after, before));

      branch.call(anyEdit(random));
      Map<String, Object> theirs = cells(branch);
      boolean merged = expect(new MergeScene(branch.name(), null, null), base, theirs);
      outcomes.add("merge " + merged);
      if (!merged) {
        scene.call(
            new MergeScene(
                branch.name(),
                IntStream.range(0, 3)
                    .mapToObj(
                        n ->
                            new MergeScene.Resolution(
                                new BodyId("b" + n), null, null, MergeScene.Side.OURS))
                    .toList(),
                null));
      }
      base = theirs;
      versions.put(scene.state().manifest().version(), cells(scene));
    }
    versions.forEach(
        (version, cells) -> {
          scene.call(new RestoreVersion(version));
          assertThat(cells(scene)).isEqualTo(cells);
        });
    assertThat(outcomes).containsExactly("merge false", "merge true", "undo false", "undo true");
  }

  /**
   * Checks that the call changes just the cells that differ from one table to the other, or
   * conflicts and changes none.
   */
  private boolean expect(Arguments<?> call, Map<String, Object> from, Map<String, Object> to) {
    Map<String, Object> now = cells(scene);
    var expected = new HashMap<>(now);
    List<String> differing =
        to.keySet().stream().filter(cell -> !to.get(cell).equals(from.get(cell))).toList();
    differing.forEach(cell -> expected.put(cell, to.get(cell)));
    boolean clean =
        differing.stream()
            .allMatch(
                cell ->
                    now.get(cell).equals(from.get(cell))
                        || (call instanceof MergeScene && now.get(cell).equals(to.get(cell))));
    assertThat(Optional.ofNullable(scene.send(call).join().failure()).map(Failure::code))
        .isEqualTo(clean ? Optional.empty() : Optional.of(CONFLICT));
    assertThat(cells(scene)).isEqualTo(clean ? expected : now);
    return clean;
  }

  private static Map<String, Object> cells(TestScene scene) {
    var cells = new HashMap<String, Object>();
    for (Body body : scene.state().manifest().bodies().all()) {
      cells.put(body.id() + " name", body.name());
      cells.put(body.id() + " shape", body.geometry().shape());
      cells.put(body.id() + " metallic", body.appearance().metallic());
    }
    return cells;
  }

  private static Arguments<?> anyEdit(Random random) {
    var id = new BodyId("b" + random.nextInt(3));
    return switch (random.nextInt(3)) {
      case 0 -> name(id, "n" + random.nextInt(4));
      case 1 -> script(id + ":" + random.nextInt(1, 4));
      default -> new SetAppearance(id, null, null, null, random.nextInt(4) / 4.0, null);
    };
  }

  private static ExecuteScript cubes(int count, int size) {
    return script(
        IntStream.range(0, count)
            .mapToObj(n -> "b" + n + ":" + size)
            .collect(Collectors.joining(" ")));
  }

  private TestScene fork() {
    TestScene branch = journal.newScene();
    branch.call(new ForkScene(branch.name(), null, scene.name()));
    return branch;
  }

  private List<String> history(Map<String, Object> filters) {
    return scene.call(query(filters)).calls().stream()
        .map(call -> call.actor() + " " + call.tool() + " " + call.status())
        .toList();
  }

  private static GetHistory query(Map<String, Object> filters) {
    return Json.read(Json.tree(filters), GetHistory.class);
  }

  private static Body body(TestScene scene, BodyId id) {
    return scene.state().manifest().require(id);
  }

  private static SetAppearance name(BodyId id, String name) {
    return new SetAppearance(id, null, null, null, null, name);
  }
}
