package io.scenelog.chaos;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class ShortRunTest {
  @Test
  void nothingIsLostOrDoubledUnderAFaultToEachKindOfProcess() {
    assertThat(new CommandLine(new Chaos()).execute("--seed", "1", "--at-once", "3")).isZero();
  }
}
