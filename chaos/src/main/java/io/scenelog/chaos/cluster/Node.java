package io.scenelog.chaos.cluster;

import io.scenelog.testkit.Waiting;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** One process of the cluster, and all that can be done to it. */
public final class Node {
  private static final Duration BETWEEN_PROBES = Duration.ofMillis(200);

  private final String name;
  private final ProcessBuilder command;
  private final Path log;
  private final int port;
  private final BooleanSupplier ready;
  private volatile Process process;

  Node(String name, ProcessBuilder command, Path logs, int port, BooleanSupplier ready) {
    this.port = port;
    this.name = name;
    this.ready = ready;
    log = logs.resolve(name + ".log");
    this.command =
        command
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
    process = start(this.command);
  }

  public String name() {
    return name;
  }

  public ProcessHandle handle() {
    return process.toHandle();
  }

  public URI address() {
    return URI.create("http://127.0.0.1:" + port);
  }

  /** All that it has printed, over all its runs. */
  public String log() {
    try {
      return Files.readString(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public boolean ready() {
    return ready.getAsBoolean();
  }

  public void awaitReady() {
    Waiting.until(
        name + " to be ready; see " + log,
        Duration.ofMinutes(5),
        () -> {
          LockSupport.parkNanos(BETWEEN_PROBES.toNanos());
          return !process.isAlive() || ready();
        });
    if (!process.isAlive()) {
      throw new IllegalStateException(name + " ended by itself; see " + log);
    }
  }

  public void kill() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  /** Asks it to stop, and waits while it drains. */
  public void stop() {
    process.destroy();
    Waiting.until(name + " to stop; see " + log, Duration.ofMinutes(2), () -> !process.isAlive());
  }

  public void restart() {
    process = start(command);
  }

  public void freeze() {
    signal("STOP");
  }

  public void resume() {
    signal("CONT");
  }

  private void signal(String signal) {
    start(new ProcessBuilder("kill", "-" + signal, Long.toString(process.pid()))).onExit().join();
  }

  private static Process start(ProcessBuilder command) {
    try {
      return command.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
