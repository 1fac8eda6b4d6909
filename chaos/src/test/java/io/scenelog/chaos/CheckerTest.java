package io.scenelog.chaos;

import static io.scenelog.chaos.agent.Observation.Kind.CONFLICTED;
import static io.scenelog.chaos.agent.Observation.Kind.READ;
import static io.scenelog.chaos.agent.Observation.Kind.WROTE;
import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.chaos.Checker.Recorded;
import io.scenelog.chaos.agent.Observation;
import java.util.List;
import org.junit.jupiter.api.Test;

class CheckerTest {
  private static final List<Recorded> HISTORY = List.of(made(2, "a"), made(3, "b"));
  private static final Observation A = seen(WROTE, 0, 10, 2, "a", null);
  private static final Observation B = seen(WROTE, 5, 20, 3, "b", 2L);
  private static final Observation END = seen(READ, 90, 99, 3, "b", null);

  @Test
  void overlappingRequestsMayComeInEitherOrder() {
    assertThat(Checker.check(List.of(A, B, seen(READ, 11, 12, 2, "a", null), END), HISTORY))
        .isEmpty();
  }

  @Test
  void aLostWriteIsFound() {
    assertThat(
            Checker.check(List.of(A, B, seen(READ, 90, 99, 2, "a", null)), List.of(made(2, "a"))))
        .anyMatch(wrong -> wrong.contains("lost"));
  }

  @Test
  void aDoubledWriteIsFound() {
    assertThat(
            Checker.check(
                List.of(A, B, seen(READ, 90, 99, 4, "b", null)),
                List.of(made(2, "a"), made(3, "b"), made(4, "again"))))
        .anyMatch(wrong -> wrong.contains("twice"));
  }

  @Test
  void aCallWithTwoOutcomesIsFoundThoughNoAnswerShowsIt() {
    assertThat(
            Checker.check(
                List.of(A, B, END),
                List.of(made(2, "a"), made(3, "b"), new Recorded("b", 3, false, false))))
        .singleElement()
        .asString()
        .contains("two outcomes");
  }

  @Test
  void aStaleReadIsFound() {
    assertThat(Checker.check(List.of(A, B, seen(READ, 21, 22, 2, "a", null), END), HISTORY))
        .singleElement()
        .asString()
        .contains("answered before");
  }

  @Test
  void aReadOfAValueThatWasNeverConfirmedIsFound() {
    assertThat(Checker.check(List.of(A, B, seen(READ, 11, 12, 2, "ghost", null), END), HISTORY))
        .singleElement()
        .asString()
        .contains("did not have");
  }

  @Test
  void aGuardThatRefusesItsOwnVersionIsFound() {
    assertThat(Checker.check(List.of(A, B, seen(CONFLICTED, 11, 12, 2, null, 2L), END), HISTORY))
        .singleElement()
        .asString()
        .contains("guard");
  }

  @Test
  void anActionThatIsLostOrRanTwiceIsFound() {
    List<Observation> all = List.of(A, seen(Observation.Kind.ACTED, 0, 1, 0, "c", null), B, END);
    var ran = new Recorded("c", 2, false, true);
    var again = new Recorded("d", 2, false, true);
    assertThat(Checker.check(all, List.of(made(2, "a"), ran, made(3, "b")))).isEmpty();
    assertThat(Checker.check(all, HISTORY)).singleElement().asString().contains("lost");
    assertThat(Checker.check(all, List.of(made(2, "a"), ran, again, made(3, "b"))))
        .singleElement()
        .asString()
        .contains("twice");
  }

  private static Recorded made(long version, String callId) {
    return new Recorded(callId, version, true, false);
  }

  private static Observation seen(
      Observation.Kind kind, long sent, long answered, long version, String value, Long expected) {
    return new Observation("s", kind, sent, answered, version, value, value, expected, 1);
  }
}
