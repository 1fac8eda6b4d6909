package io.scenelog.app.bridge;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.app.client.Remote;
import io.scenelog.app.shell.Addresses;
import io.scenelog.app.shell.DataFolder;
import io.scenelog.app.shell.Installation;
import io.scenelog.app.shell.UserFolders;
import io.scenelog.contracts.error.Refusal;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** Starts a server when the address is on this machine and nothing listens there. */
final class LocalServer {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final Duration POLL = Duration.ofMillis(50);

  /** In a session of its own, the server outlives the client that happened to start it. */
  private static final String DETACHED = "trap '' HUP INT; exec $(command -v setsid) \"$@\"";

  private final Remote remote;
  private final URI address;

  LocalServer(Remote remote) {
    this.remote = remote;
    this.address = remote.address();
  }

  /** Returns at once if something listens there, and otherwise when the new server is ready. */
  synchronized void ensureRunning() throws IOException {
    if (!isOnThisMachine() || isListening()) {
      return;
    }
    Path data = DataFolder.makePrivate(UserFolders.data());
    Path log = data.resolve(DataFolder.LOG);
    Process started = isHeld(data) ? null : launch(data, log);
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!remote.ready()) {
      // Our own server gives way at once if another client's got the data folder first.
      boolean coming = isHeld(data) || (started != null && started.isAlive());
      if (!coming || System.nanoTime() - deadline > 0 || Thread.currentThread().isInterrupted()) {
        throw new Refusal(
            UNAVAILABLE,
            "No server could be started at %s. %s The whole log is in %s.",
            address,
            lastLine(log),
            log);
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  private boolean isOnThisMachine() {
    return address.getScheme().equals("http")
        && address.getPort() > 0
        && Set.of(Addresses.LOOPBACK, "localhost").contains(address.getHost());
  }

  private boolean isListening() throws IOException {
    try (var _ = new Socket(InetAddress.ofLiteral(Addresses.LOOPBACK), address.getPort())) {
      return true;
    } catch (ConnectException refused) {
      return false;
    }
  }

  private boolean isHeld(Path data) {
    return DataFolder.holder(data)
        .filter(holder -> holder.address().getPort() == address.getPort())
        .isPresent();
  }

  /**
   * A client's current folder is often the root or the home, which nobody chose to share. Started
   * in its own data folder, the server has no workspace unless {@code SCENELOG_WORKSPACE} names
   * one.
   */
  private Process launch(Path data, Path log) throws IOException {
    var server =
        new ProcessBuilder(
                "sh",
                "-c",
                DETACHED,
                "sh",
                Installation.launcher().toString(),
                "serve",
                "--port",
                Integer.toString(address.getPort()),
                "--data",
                data.toString())
            .directory(data.toFile())
            .redirectInput(new File("/dev/null"))
            .redirectOutput(Redirect.appendTo(log.toFile()))
            .redirectErrorStream(true);
    server
        .environment()
        .computeIfPresent(
            "SCENELOG_WORKSPACE", (_, folder) -> Path.of(folder).toAbsolutePath().toString());
    return server.start();
  }

  private static String lastLine(Path log) throws IOException {
    List<String> lines = Files.exists(log) ? Files.readAllLines(log) : List.of();
    return lines.isEmpty() ? "" : lines.getLast();
  }
}
