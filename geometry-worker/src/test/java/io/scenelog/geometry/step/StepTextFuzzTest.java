package io.scenelog.geometry.step;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

class StepTextFuzzTest {
  static Stream<byte[]> text() {
    return Stream.of(
        "\uFEFFISO-10303-21;\nDATA;\n#1=PRODUCT('蓋\\ 😀');\nEND-ISO-10303-21;\n".getBytes(UTF_8));
  }

  @TempDir static Path folder;

  @MethodSource
  @FuzzTest
  void text(byte[] content) throws IOException {
    assertThat(StepText.quoted(new String(content, UTF_8))).matches("[ -~]*");
    Path file = Files.write(folder.resolve("a.step"), content);
    try {
      assertThat(
              new String(content, java.nio.charset.StandardCharsets.ISO_8859_1)
                  .substring(StepText.checkWhole(file, "a.step")))
          .startsWith("ISO-10303-21;");
    } catch (Refusal refusal) {
      assertThat(refusal.failure().code()).isEqualTo(ErrorCode.UNREADABLE_FILE);
    }
  }
}
