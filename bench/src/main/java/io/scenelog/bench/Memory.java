package io.scenelog.bench;

import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** How much memory a server has needed. */
public final class Memory {
  private Memory() {}

  /** Of the largest child process, as Linux reports it. */
  public static Figure peakOfChildren(ServerProcess server) throws IOException {
    double most = 0;
    for (ProcessHandle child : server.handle().descendants().toList()) {
      for (String line :
          Files.readAllLines(Path.of("/proc", Long.toString(child.pid()), "status"))) {
        if (line.startsWith("VmHWM")) {
          most = Math.max(most, Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1e6);
        }
      }
    }
    return new Figure(most, "MB");
  }
}
