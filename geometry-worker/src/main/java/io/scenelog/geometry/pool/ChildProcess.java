package io.scenelog.geometry.pool;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A child as the operating system sees it: its pipes, its memory and its end. */
final class ChildProcess {
  private static final String RESIDENT = "VmRSS:";

  private final Process process;
  private final DataOutputStream orders;
  private final DataInputStream replies;

  ChildProcess(List<String> command) throws IOException {
    process = builder(command).start();
    orders = new DataOutputStream(process.getOutputStream());
    replies = new DataInputStream(process.getInputStream());
  }

  static ProcessBuilder builder(List<String> command) {
    var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    // Each thread's own arena would keep the memory that it once used.
    builder.environment().put("MALLOC_ARENA_MAX", "4");
    // Previews bring their font, and Fontconfig would look for its settings where it was installed.
    builder.environment().put("USE_J2D_FONTCONFIG", "no");
    // OCCT makes and frees small objects by the thousand, and a thread keeps only seven by default.
    builder.environment().put("GLIBC_TUNABLES", "glibc.malloc.tcache_count=1000");
    return builder;
  }

  /** A child that cannot be written to is ended, which {@link #receive} then reports. */
  void send(Frame frame) {
    try {
      frame.write(orders);
    } catch (IOException e) {
      kill();
    }
  }

  Frame receive() throws IOException {
    return Frame.read(replies);
  }

  /** Its memory in use, or 0 where the system does not tell; then only its heap is capped. */
  long residentBytes() {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith(RESIDENT))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) << 10)
          .sum();
    } catch (IOException e) {
      return 0;
    }
  }

  /** Only sends the signal, so it never waits for a pipe that another thread is using. */
  void kill() {
    process.toHandle().destroyForcibly();
  }

  /** Ends it if it still runs, and gives its exit status. */
  int reap() {
    kill();
    return process.onExit().join().exitValue();
  }
}
