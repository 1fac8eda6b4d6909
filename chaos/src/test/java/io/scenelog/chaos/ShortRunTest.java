package io.scenelog.chaos;

import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import static org.assertj.core.api.Assertions.assertThat;

class ShortRunTest {
  @Test
  void nothingIsLostOrDoubledUnderAFaultToEachKindOfProcess() {
    assertThat(new CommandLine(new Chaos()).execute("--seed", "1", "--at-once", "3")).isZero();
  }
}
