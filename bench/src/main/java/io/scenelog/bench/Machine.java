package io.scenelog.bench;

import com.sun.management.OperatingSystemMXBean;
import io.scenelog.contracts.Json;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a run's figures were measured on, and beside. */
final class Machine {
  private static final Path PROCESSORS = Path.of("/proc/cpuinfo");

  /** A file in conda's record of an environment: name, version and build. */
  private static final Pattern PEER =
      Pattern.compile("(cadquery|occt|trimesh|vtk|cgal-cpp)-(\\d[^-]*)-[^-]+\\.json");

  private Machine() {}

  static String description() throws IOException {
    long memory =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    return String.format(
        Locale.ROOT,
        "%d cores of %s, %.0f GB, %s, Java %s.%nPeers: %s.",
        Runtime.getRuntime().availableProcessors(),
        processor(),
        memory / 1e9,
        System.getProperty("os.name"),
        Runtime.version(),
        peers());
  }

  /** Only Linux tells the model. */
  private static String processor() throws IOException {
    List<String> lines = Files.exists(PROCESSORS) ? Files.readAllLines(PROCESSORS) : List.of();
    return lines.stream()
        .filter(line -> line.startsWith("model name"))
        .map(line -> line.substring(line.indexOf(':') + 1).strip())
        .findFirst()
        .orElse(System.getProperty("os.arch"));
  }

  private static String peers() throws IOException {
    Path reader =
        Path.of(
            System.getProperty("scenelog.root"), "viewer/node_modules/occt-import-js/package.json");
    String inBrowser =
        "occt-import-js " + Json.MAPPER.readTree(reader.toFile()).path("version").asText();
    try (Stream<Path> installed = Files.list(Peer.environment().resolve("conda-meta"))) {
      return installed
              .map(file -> PEER.matcher(file.getFileName().toString()))
              .filter(Matcher::matches)
              .map(found -> found.group(1) + " " + found.group(2) + ", ")
              .sorted()
              .collect(Collectors.joining())
          + inBrowser;
    }
  }
}
