package io.scenelog.geometry.selection;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class SelectorFuzzTest {
  static Stream<String> selector() {
    return Stream.of(
        ">Z[-2] and not %CIRCLE",
        "(|(1, 0.5, 2e3) or #XY) except top", "not <<X[0] exc +Z", "(".repeat(990));
  }

  @MethodSource
  @FuzzTest
  void selector(@NotNull String text) {
    try {
      assertThat(Selector.parse(text).among(List.of())).isEmpty();
    } catch (Refusal refusal) {
      assertThat(refusal.failure().code()).isEqualTo(ErrorCode.INVALID_ARGUMENT);
    }
  }
}
