package io.scenelog.geometry.pool;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;

/**
 * The JVM's ahead-of-time cache for children: their classes already loaded and linked, and which of
 * their methods are hot. Without it they work alike, and start more slowly.
 */
public final class StartCache {
  private static final String FILE = "worker.aot";

  private StartCache() {}

  /** Makes the cache. Takes the worker's home, and an empty folder to work in. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path home = Path.of(arguments[0]);
    Path draft = home.resolve(FILE + ".next");
    List<String> command =
        PoolSettings.standard(home, arguments[1], 1)
            .command(
                List.of("-XX:AOTCacheOutput=" + draft),
                List.of("io.scenelog.geometry.worker.Rehearsal", arguments[1]));
    if (ChildProcess.builder(command).start().waitFor() != 0) {
      throw new IOException("The worker's rehearsal failed");
    }
    Files.move(draft, home.resolve(FILE), StandardCopyOption.ATOMIC_MOVE);
  }

  /** None unless it is newer than all the jars, since the JVM would run the old classes in it. */
  static List<String> options(Path home, String classPath) {
    File cache = home.resolve(FILE).toFile();
    boolean fresh =
        Arrays.stream(classPath.split(File.pathSeparator, -1))
            .map(File::new)
            .allMatch(jar -> jar.isFile() && jar.lastModified() < cache.lastModified());
    return fresh ? List.of("-XX:AOTCache=" + cache) : List.of();
  }
}
