package io.scenelog.action;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import io.scenelog.action.color.Colors;
import io.scenelog.contracts.action.Action;
import io.scenelog.contracts.action.AskScene;
import io.scenelog.contracts.action.RunActions;
import io.scenelog.contracts.action.Step;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.tool.Arguments;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever is typed, it is acted on, answered or refused. */
class WordsFuzzTest {
  private static final Studio STUDIO =
      new Studio()
          .add("lid=Lid@top/cover", "l=Left arm@arms", "r=Right arm@arms", "m3=M3x10 SHCS (2)")
          .group("fasteners", "m3")
          .alias("lid", "cap")
          .animation("Open", 2, false);

  static Stream<String> sentence() {
    return Stream.of(
        "please hide the lid and then paint the left and right arms dark blue",
        "turn it 45.5 degrees to the left, zoom in on the second screw a bit",
        "label the cap \"Hot!\" and play open from 1 s at half speed",
        "show everything except the fasteners from below; make top/cover 30% transparent",
        "How often does the lid need oil?");
  }

  @MethodSource
  @FuzzTest
  void sentence(@NotNull String text) {
    decide(() -> new AskScene(text, null, null));
  }

  static Stream<String> referent() {
    return Stream.of(
        "all of it except the arms",
        "both arms, the cap and M3x10 SHCS (2)",
        "the 2nd arm in top/cover",
        "them");
  }

  @MethodSource
  @FuzzTest
  void referent(@NotNull String text) {
    decide(() -> new RunActions(List.of(Step.of(Action.HIDE, text)), null, null));
  }

  static Stream<String> colour() {
    return Stream.of(
        "very dark bluish green",
        "#ff000080",
        "rgba(255, 0, 10%, 0.5)",
        "hsl(120deg 50% 50% / 50%)",
        "0.2, 0.4, 1");
  }

  @MethodSource
  @FuzzTest
  void colour(@NotNull String text) {
    try {
      assertThat(
              Arrays.stream(Colors.resolve(text).toArray())
                  .allMatch(channel -> channel >= 0 && channel <= 1))
          .isTrue();
    } catch (Refusal refusal) {
      assertThat(refusal.failure().code()).isIn(ErrorCode.UNGROUNDED, ErrorCode.INVALID_ARGUMENT);
    }
  }

  private static void decide(Supplier<Arguments<?>> call) {
    try {
      assertThat(STUDIO.decide(call.get())).isNotNull();
    } catch (Refusal refusal) {
      assertThat(refusal.failure().code().httpStatus()).isLessThan(500);
    }
  }
}
