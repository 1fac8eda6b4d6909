package io.scenelog.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs the built program as a user would, with a home folder of its own. */
public record Launcher(Path home) {
  /**
   * What a command did.
   *
   * @param out its standard output
   * @param err its standard error
   */
  public record Ran(int exit, String out, String err) {}

  public static Path script() {
    return Path.of(System.getProperty("scenelog.root"), "app/src/main/sh/launch").toAbsolutePath();
  }

  /** What keeps a command away from the real user's data and server. */
  public Map<String, String> environment() {
    return Map.of(
        "JAVA_HOME", System.getProperty("java.home"),
        "HOME", home.toString(),
        "XDG_DATA_HOME", home.resolve("share").toString(),
        "XDG_STATE_HOME", home.resolve("state").toString());
  }

  public ProcessBuilder command(List<String> arguments) {
    var line = new ArrayList<>(List.of(script().toString()));
    line.addAll(arguments);
    var command = new ProcessBuilder(line).directory(home.toFile());
    command
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("SCENELOG_") && !name.equals("SCENELOG_JAVA_OPTIONS"));
    command.environment().putAll(environment());
    return command;
  }

  /** Runs a command to its end, in the home folder. */
  public Ran run(String... arguments) {
    try {
      Path out = Files.createTempFile(home, ".out", "");
      Path err = Files.createTempFile(home, ".err", "");
      Process process =
          command(List.of(arguments))
              .redirectOutput(out.toFile())
              .redirectError(err.toFile())
              .start();
      process.getOutputStream().close();
      process.onExit().completeOnTimeout(process, 3, TimeUnit.MINUTES).join();
      return new Ran(
          process.destroyForcibly().onExit().join().exitValue(),
          Files.readString(out),
          Files.readString(err));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static int freePort() {
    try (var trial = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return trial.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
