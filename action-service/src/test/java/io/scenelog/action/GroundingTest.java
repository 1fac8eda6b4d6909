package io.scenelog.action;

import static io.scenelog.contracts.error.ErrorCode.UNGROUNDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.action.Action;
import io.scenelog.contracts.action.Step;
import io.scenelog.contracts.error.Failure;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GroundingTest {
  private final Studio studio =
      new Studio()
          .add("boiler=Boiler", "hub=Rear Hub", "t1=TC-100", "t2=PX-7", "mount=sensor bracket")
          .add(
              "bolt=bolt@frame/Corner ASM",
              "bolt_2=bolt@frame/Corner ASM (2)",
              "bolt_3=bolt@frame/ROD_ASM",
              "rod=rod@frame/ROD_ASM")
          .add(
              "s1=M3x10 SHCS",
              "s2=M3x10 SHCS (2)",
              "base=Base_Plate v12:1",
              "l=l-bracket",
              "w=M2.5 Washer")
          .add(
              "kit=Nuts and Bolts Kit",
              "cover=Cover except Lid",
              "servo=XL,XC-330",
              "aframe=A Frame",
              "ms=Motor S",
              "m=Motor")
          .add(
              "shell=Probe@Probe",
              "magnet=6x3 Magnet@Probe",
              "cell=Battery",
              "foot=Foot",
              "gear=Čelní kolo",
              "pc=ProbeCarrier",
              "glass=Glass")
          .group("sensors", "t1", "t2")
          .alias("boiler", "hot water tank");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      THE REAR_HUB                                | hub
      the hub                                     | hub
      tc100                                       | t1
      the hot-water tanks                         | boiler
      bolt                                        | bolt
      Bolt                                        | bolt bolt_2 bolt_3
      the bolts                                   | bolt bolt_2 bolt_3
      every bolt                                  | bolt bolt_2 bolt_3
      all three of the bolts                      | bolt bolt_2 bolt_3
      the bolt in the rod assembly                | bolt_3
      frame/ROD_ASM/bolt                          | bolt_3
      frame/ROD_ASM                               | bolt_3 rod
      the rod                                     | rod
      the rod sub-assembly                        | bolt_3 rod
      the corner asms                             | bolt bolt_2
      Corner ASM (2)                              | bolt_2
      the frame                                   | bolt bolt_2 bolt_3 rod
      a frame                                     | aframe
      the A frame                                 | aframe
      the probe assembly                          | shell magnet
      the probe                                   | shell
      the 6x3 magnets in the probe                | magnet
      everything in the probe                     | shell magnet
      probe carrier                               | pc
      M3x10 SHCS                                  | s1 s2
      m3 x 10 shcs (2)                            | s2
      the base plate                              | base
      Base Plate v12                              | base
      the L brackets                              | l
      the M2.5 washer                             | w
      the 6×3 magnets                             | magnet
      the batteries                               | cell
      the feet                                    | foot
      the glasses                                 | glass
      ČELNÍ KOLO                                  | gear
      the motors                                  | m
      motor s                                     | ms
      the sensors                                 | t1 t2
      both sensors                                | t1 t2
      the sensor group                            | t1 t2
      the nuts and bolts kit                      | kit
      the boiler and nuts & bolts kit             | boiler kit
      the boiler, XL,XC-330, and the rear hub     | boiler hub servo
      the cover except lid                        | cover
      cover except lid and the rod except the rod | cover
      the sensors but not PX-7                    | t1
      the frame, apart from the bolts             | rod
      """)
  void aWholeNameIsGroundedHoweverItIsWritten(String referent, String ids) {
    assertThat(studio.run(Action.GHOST, referent)).containsExactly(ids.split(" "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "boil",
        "bioler",
        "the front hub",
        "rear",
        "bracket",
        "TC",
        "TC-10",
        "M3x10",
        "SHCS",
        "M3x10 SHCS (3)",
        "M25 washer",
        "Base Plate v11",
        "plate",
        "glas",
        "nuts",
        "lid",
        "tank",
        "the bolt",
        "a bolt",
        "the sensor",
        "the M3x10 SHCS",
        "the two bolts",
        "both bolts",
        "the boiler in the frame",
        "them",
        "the rest",
        "the",
        "",
        " ",
        "/",
        "the boiler and",
        "the boiler and the flywheel",
        "everything except",
        "everything except the bolt",
        "everything except the sensors and the flywheel",
        "the boiler except the boiler",
        "not the boiler",
        "the boiler or the rod",
        "2 boiler",
        "everything inside the boiler"
      })
  void nothingElseIsGrounded(String referent) {
    assertThat(studio.refusal(Step.of(Action.HIDE, referent)).code()).isEqualTo(UNGROUNDED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"them", "Those", "the selected parts", "the current selection", "all of them"})
  void theSelectionIsAReferent(String referent) {
    studio.run(Action.SELECT, "hub", "t1");
    assertThat(studio.run(Action.GHOST, referent)).containsExactly("hub", "t1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"everything", "the assembly", "all the parts", "the whole model", "All of it"})
  void theWholeSceneIsAReferent(String whole) {
    int all = studio.manifest().bodies().size();
    assertThat(studio.run(Action.GHOST, whole)).hasSize(all);
    assertThat(studio.run(Action.GHOST, whole + " except the sensors and the cover except lid"))
        .hasSize(all - 3)
        .doesNotContain("t1", "t2", "cover");
  }

  @Test
  void exceptAloneCarvesOutOfEverything() {
    var step = new Step(Action.HIDE, null, List.of("the sensors"), null, null);
    assertThat(studio.run(step).operations().getFirst().targets())
        .hasSize(studio.manifest().bodies().size() - 2);
  }

  @Test
  void anExceptWithEmptyTargetsIsRefusedAndNotPassedOver() {
    assertThatThrownBy(
            () -> new Step(Action.RESET_COLOR, List.of(), List.of("the sensors"), null, null))
        .hasMessageContaining("Leave targets out");
  }

  @Test
  void aRefusalNamesAllThatIsUnresolvedAndOffersWhatWouldGround() {
    Failure failure =
        studio.refusal(
            Step.of(Action.HIDE, "the boiler and the bolt"),
            Step.of(Action.SHOW, "all except the brackets"));
    assertThat(fact(failure, "unresolved")).containsExactly("the bolt", "the brackets");
    assertThat(fact(failure, "candidates"))
        .contains("bolt", "bolt_2", "bolt_3", "sensor bracket", "l-bracket")
        .allSatisfy(candidate -> assertThat(studio.run(Action.GHOST, candidate)).isNotEmpty());
  }

  @Test
  void aPartAndAGroupOfOneNameAreToldApartAndNotGuessed() {
    studio.group("Rear hub", "hub", "rod");
    assertThat(fact(studio.refusal(Step.of(Action.HIDE, "rear hub")), "candidates"))
        .containsExactly("Rear hub group", "hub");
    assertThat(studio.run(Action.HIDE, "Rear hub group")).containsExactly("hub", "rod");
  }

  @Test
  void aFolderOfCopiesDoesNotMakeOneOfThemUnambiguous() {
    studio.add("sp1=spacer v1@spacer", "sp2=spacer v1@spacer");
    assertThat(fact(studio.refusal(Step.of(Action.HIDE, "the spacer")), "candidates"))
        .containsExactly("sp1", "sp2");
  }

  @Test
  void anEndlessListIsRefusedUnread() {
    assertThat(studio.refusal(Step.of(Action.HIDE, "rod, ".repeat(1_000))).detail())
        .contains("an entry of its own");
  }

  private static List<String> fact(Failure failure, String name) {
    return Objects.requireNonNull(failure.facts().get(name))
        .valueStream()
        .map(JsonNode::asText)
        .toList();
  }
}
