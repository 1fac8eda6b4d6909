package io.scenelog.action.ask;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.scenelog.action.Resources;
import io.scenelog.action.Studio;
import io.scenelog.contracts.action.AskScene;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.journal.decide.Decision;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AskingTest {
  private final Studio studio = new Studio().add("lid=Lid", "cover=Cover", "boiler=Boiler");

  @Test
  void aPartMayBeNamedWithAnyWordOfTheGrammar() {
    List<String> names =
        List.of(
            "Top",
            "Back",
            "Stop",
            "Camera",
            "Frame",
            "Light",
            "Red",
            "Label",
            "Reset button",
            "Hide away hinge",
            "Show plate",
            "Brass nut",
            "Nut and bolt",
            "M3x10 SHCS (2)",
            "Base_Plate v12:1",
            "Operator's panel",
            "Do not open sign",
            "Čelní kolo",
            "Bracket, left",
            "Stop X-",
            "Pan");
    IntStream.range(0, names.size()).forEach(i -> studio.add("p" + i + "=" + names.get(i)));
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      assertThat(ask("please hide the %s and then paint the %s dark blue".formatted(name, name)))
          .as(name)
          .containsExactly("HIDE[p" + i + "]", "SET_COLOR[p" + i + "]");
      assertThat(ask("show the " + name)).as(name).containsExactly("SHOW[p" + i + "]");
    }
  }

  @Test
  void aCommaPartsTwoNamesThatWouldMakeAThird() {
    studio.add("both=Lid cover");
    assertThat(ask("hide the lid, cover")).containsExactly("HIDE[lid, cover]");
    assertThat(ask("hide the lid cover")).containsExactly("HIDE[both]");
  }

  @Test
  void twoNamesMayShareTheirLastWord() {
    studio.add("l=Left arm", "r=Right arm");
    assertThat(ask("ghost the left and right arms")).containsExactly("GHOST[l, r]");
  }

  @Test
  void aNameComesBeforeAnId() {
    studio.add("tank=Drum", "other=Tank");
    assertThat(ask("hide tank")).containsExactly("HIDE[other]");
  }

  @Test
  void anUnknownTargetInALaterClauseStopsThemAll() {
    assertThatThrownBy(() -> ask("hide the lid and zoom in on the flywheel"))
        .hasMessageContaining("flywheel");
    assertThat(studio.view().hidden()).isEmpty();
  }

  @Test
  void showingMeAHiddenPartBringsItBackFirst() {
    assertThat(ask("show me the lid")).containsExactly("FOCUS[lid]");
    ask("hide the lid");
    assertThat(ask("show me the lid")).containsExactly("SHOW[lid]", "FOCUS[lid]");
  }

  @Test
  void deselectingOnePartKeepsTheOthers() {
    ask("select the lid and the cover, then deselect the lid");
    assertThat(Studio.ids(studio.view().selection())).containsExactly("cover");
  }

  @Test
  void hidingTheRestDoesNotBringBackWhatWasJustHidden() {
    ask("hide the lid, select the boiler and hide the rest");
    assertThat(Studio.ids(studio.view().hidden())).containsExactlyInAnyOrder("lid", "cover");
  }

  @Test
  void stopEndsAnOrbit() {
    ask("orbit");
    ask("stop");
    assertThat(studio.view().orbiting()).isFalse();
  }

  @Test
  void stopEndsAnOrbitOnceTheAnimationHasRunOut() {
    studio.animation("Wink", 1, false);
    ask("play wink and orbit");
    studio.pass(Duration.ofSeconds(2));
    ask("stop");
    assertThat(studio.view().orbiting()).isFalse();
  }

  @Test
  void noRequestRunsOnceItIsNegatedOrQuestioned() {
    List<String> forms =
        List.of(
            "don't %s",
            "do not %s",
            "please never %s",
            "why would I %s",
            "how do I %s",
            "what happens if I %s");
    var random = new Random(3);
    for (String line : Resources.lines(getClass(), "requests.txt")) {
      String sentence = forms.get(random.nextInt(forms.size())).formatted(line.split(" => ", 2)[0]);
      assertThat(studio.decide(new AskScene(sentence, null, null)))
          .as(sentence)
          .isNotInstanceOf(Decision.Done.class);
    }
  }

  @Test
  void shuffledWordsAreRunOrRefusedButNeverAFault() {
    List<String> words =
        Resources.lines(getClass(), "requests.txt").stream()
            .flatMap(line -> Arrays.stream(line.split(" => ", 2)[0].split(" ")))
            .toList();
    var random = new Random(7);
    for (int i = 0; i < 1_000; i++) {
      String sentence =
          random
              .ints(1 + random.nextInt(4), 0, words.size())
              .mapToObj(words::get)
              .collect(Collectors.joining(" "));
      try {
        var _ = studio.decide(new AskScene(sentence, null, null));
      } catch (Refusal refusal) {
        assertThat(refusal.getMessage()).as(sentence).doesNotContain("params", "targets");
      }
    }
  }

  private List<String> ask(String text) {
    return studio.call(new AskScene(text, null, null)).operations().stream()
        .map(operation -> operation.action().name() + Studio.ids(operation.targets()))
        .toList();
  }
}
