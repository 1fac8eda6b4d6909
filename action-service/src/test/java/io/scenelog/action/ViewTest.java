package io.scenelog.action;

import static io.scenelog.action.Studio.ids;
import static io.scenelog.action.Studio.valued;
import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static io.scenelog.contracts.error.ErrorCode.UNGROUNDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.action.AcknowledgeView;
import io.scenelog.contracts.action.Acknowledgement;
import io.scenelog.contracts.action.Acknowledgement.Status;
import io.scenelog.contracts.action.Action;
import io.scenelog.contracts.action.GetView;
import io.scenelog.contracts.action.Operation;
import io.scenelog.contracts.action.Step;
import io.scenelog.contracts.action.WatchView;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Item;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.view.Callout;
import io.scenelog.contracts.view.Playback.State;
import io.scenelog.contracts.view.ViewName;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ViewTest {
  private final Studio studio = new Studio().add("boiler", "hub", "lid");

  @Test
  void anIsolateListsOnlyWhatItKeepsAndDoesNotHideLaterWork() {
    studio.run(Action.ISOLATE, "hub");
    assertThat(studio.views().view(ViewName.MAIN).visibility().exceptions())
        .containsExactly(studio.key("hub"));
    assertThat(ids(studio.add("new").view().hidden())).containsExactly("boiler", "lid");
  }

  @Test
  void enoughRestoresLeadBackToTheStartHoweverDeepTheIsolates() {
    studio.run(Action.HIDE, "lid");
    IntStream.range(0, 2 * Limits.NESTED_ISOLATES).forEach(_ -> studio.run(Action.ISOLATE, "hub"));
    IntStream.range(0, Limits.NESTED_ISOLATES).forEach(_ -> studio.run(Action.RESTORE));
    assertThat(ids(studio.view().hidden())).containsExactly("lid");
  }

  @Test
  void themMeansTheSelectionBeforeTheCall() {
    studio.run(Action.SELECT, "lid");
    studio.run(Step.of(Action.SELECT, "hub"), Step.of(Action.GHOST, "them"));
    assertThat(ids(studio.view().ghosted())).containsExactly("lid");
  }

  @Test
  void aCalloutIsReplacedClearedAndGoesWithItsPart() {
    studio.run(
        valued(Action.SET_CALLOUT, "Warm", "boiler"),
        valued(Action.SET_CALLOUT, "Hot", "boiler"),
        valued(Action.SET_CALLOUT, "Sharp", "hub", "lid"));
    studio.run(Action.CLEAR_CALLOUTS, "hub");
    assertThat(studio.view().callouts())
        .extracting(GetView.Card::text)
        .containsExactly("Hot", "Sharp");
    studio.edit(new ManifestEvent.BodyRemoved(studio.key("lid")));
    assertThat(studio.view().callouts())
        .containsExactly(
            new GetView.Card(List.of(new BodyId("boiler")), "Hot", Callout.Severity.WARNING));
  }

  @Test
  void anAnimationIsPlayedByNameAndResumesWhereItPaused() {
    studio.animation("Open lid", 4, false);
    assertThat(studio.refusal(valued(Action.PLAY, "open")).code()).isEqualTo(UNGROUNDED);
    assertThat(studio.refusal(Step.of(Action.RESUME)).code()).isEqualTo(CONFLICT);
    studio.run(valued(Action.PLAY, "the open-lid animation"));
    studio.pass(Duration.ofSeconds(3));
    studio.run(Action.PAUSE);
    studio.pass(Duration.ofMinutes(1));
    studio.run(Action.RESUME);
    assertThat(studio.view().animation()).isEqualTo(new GetView.Playing("Open lid", State.PLAYING));
    studio.pass(Duration.ofSeconds(1));
    assertThat(studio.view().animation()).isEqualTo(new GetView.Playing("Open lid", State.STOPPED));
    studio.edit(new ManifestEvent.ItemRemoved(Item.key(Animation.class, "Open lid")));
    assertThat(studio.view().animation()).isNull();
  }

  @Test
  void appliedIsOnlyEverAViewersWord() {
    studio.call(new WatchView("elsewhere", new ViewName("other")));
    assertThat(status(hide())).isEqualTo(Status.NO_VIEWER);
    studio.call(new WatchView("tab", ViewName.MAIN));
    long revision = hide();
    studio.call(new AcknowledgeView("elsewhere", revision, null));
    assertThat(status(revision)).isEqualTo(Status.PENDING);
    studio.call(new AcknowledgeView("tab", revision, "No WebGL"));
    assertThat(status(revision)).isEqualTo(Status.FAILED);
    assertThatThrownBy(() -> studio.call(new AcknowledgeView("tab", revision + 1, null)))
        .isInstanceOf(Refusal.class);
    studio.call(new AcknowledgeView("tab", hide(), null));
    assertThat(status(revision + 1)).isEqualTo(Status.APPLIED);
    assertThat(status(revision)).isEqualTo(Status.FAILED);
  }

  @Test
  void aViewerLapsesUnlessItsLeaseIsRenewed() {
    studio.call(new WatchView("killed", ViewName.MAIN));
    studio.call(new WatchView("alive", ViewName.MAIN));
    for (int i = 0; i < 3; i++) {
      studio.pass(WatchView.RENEWAL);
      studio.call(new WatchView("alive", ViewName.MAIN));
    }
    assertThat(studio.views().viewers()).containsOnlyKeys("alive");
    studio.pass(WatchView.LEASE);
    assertThat(studio.view().viewers()).isZero();
  }

  private long hide() {
    return studio.run(Step.of(Action.HIDE, "lid")).revision();
  }

  private Status status(long revision) {
    return Acknowledgement.of(revision, studio.views().watching(ViewName.MAIN, 0)).status();
  }

  @Test
  void aViewOfMoreBodiesThanAReplyHoldsComesInPages() {
    var large =
        new Studio()
            .add(
                IntStream.range(0, 1_500)
                    .mapToObj(n -> "a_rather_long_id_of_a_bracket_" + n)
                    .toArray(String[]::new));
    Operation painted =
        large.run(Studio.valued(Action.SET_COLOR, "red", "everything")).operations().getFirst();
    large.run(Action.ISOLATE, "a_rather_long_id_of_a_bracket_0");

    var hidden = new ArrayList<BodyId>();
    var colored = new ArrayList<BodyId>();
    String cursor = null;
    do {
      GetView.Result page = large.call(new GetView(null, cursor));
      assertThat(Json.text(page).length()).isLessThan(Limits.PAGE_CHARACTERS + 1_000);
      hidden.addAll(page.hidden());
      colored.addAll(page.colors().keySet());
      cursor = page.nextCursor();
    } while (cursor != null);

    assertThat(hidden).hasSize(1_499).doesNotHaveDuplicates();
    assertThat(colored).hasSize(1_500).doesNotHaveDuplicates();
    assertThat(painted.targets()).hasSizeLessThan(1_500);
    assertThat(painted.totalTargets()).isEqualTo(1_500);
  }
}
