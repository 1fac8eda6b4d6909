package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs lines as a user would type them, and fails the test if any of them fails. */
final class Shell {
  private static final int PATIENCE_MINUTES = 20;

  private Shell() {}

  /** Gives all that the lines printed. The command is a shell that takes them after {@code -c}. */
  static String run(ProcessBuilder shell, String lines) throws IOException, InterruptedException {
    Path log = Files.createTempFile("scenelog-shell", ".log");
    var command = new ArrayList<>(shell.command());
    command.addAll(List.of("-euc", lines));
    Process process =
        shell.command(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      process.getOutputStream().close();
      boolean ended = process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES);
      String printed = Files.readString(log);
      assertThat(ended && process.exitValue() == 0).as("%s%nprinted%n%s", lines, printed).isTrue();
      return printed;
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      Files.delete(log);
    }
  }
}
