package io.scenelog.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.chaos.cluster.LocalCluster;
import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What each role's processes have used so far, their children included. */
record Usage(long calls, Map<String, Used> roles) {
  record Used(Duration cpu, long residentKilobytes) {}

  static Usage of(LocalCluster cluster, long calls) throws IOException {
    var roles = new LinkedHashMap<String, Used>();
    for (String role : Stream.concat(LocalCluster.ROLES.stream(), Stream.of("broker")).toList()) {
      List<ProcessHandle> processes =
          cluster.of(role).stream()
              .flatMap(node -> Stream.concat(Stream.of(node.handle()), node.handle().descendants()))
              .toList();
      Process ps =
          new ProcessBuilder(
                  "ps",
                  "-o",
                  "rss=",
                  "-p",
                  processes.stream()
                      .map(process -> Long.toString(process.pid()))
                      .collect(Collectors.joining(",")))
              .start();
      try (BufferedReader sizes = ps.inputReader(UTF_8)) {
        roles.put(
            role,
            new Used(
                processes.stream()
                    .flatMap(process -> process.info().totalCpuDuration().stream())
                    .reduce(Duration.ZERO, Duration::plus),
                sizes.lines().mapToLong(line -> Long.parseLong(line.strip())).sum()));
      }
    }
    return new Usage(calls, roles);
  }

  List<String> since(Usage earlier) {
    return roles.entrySet().stream()
        .map(
            role -> {
              Used before = Objects.requireNonNull(earlier.roles.get(role.getKey()));
              return String.format(
                  Locale.ROOT,
                  "%-12s %.3f ms of CPU a call; %,d MB at half time, %,d MB at the end",
                  role.getKey(),
                  role.getValue().cpu().minus(before.cpu()).toNanos()
                      / 1e6
                      / (calls - earlier.calls),
                  before.residentKilobytes() / 1024,
                  role.getValue().residentKilobytes() / 1024);
            })
        .toList();
  }
}
