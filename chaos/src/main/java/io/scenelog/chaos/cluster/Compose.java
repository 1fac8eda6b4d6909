package io.scenelog.chaos.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.scenelog.contracts.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The services of {@code docker-compose.yml}, as its own client reads them, moved to loopback and
 * to a folder.
 */
final class Compose {
  static final Path ROOT = Path.of(System.getProperty("scenelog.root"));

  private static final Pattern ADDRESS = Pattern.compile("(kafka-\\d|s3):\\d{4}");

  private final JsonNode services =
      Json.read(
              output(
                  tool("docker-compose"),
                  "--file",
                  ROOT.resolve("docker-compose.yml").toString(),
                  "config",
                  "--format",
                  "json"),
              JsonNode.class)
          .get("services");
  private final Map<String, Integer> ports = new HashMap<>();
  private final Path secrets;

  Compose(Path home) throws IOException {
    secrets = Files.createDirectories(home.resolve("secrets"));
    output(ROOT.resolve("deploy/make-secrets").toString(), secrets.toString());
  }

  static String tool(String name) {
    return Path.of(
            Objects.requireNonNull(System.getenv("SCENELOG_TOOLS"), "Run this through ./scenelog"),
            "bin",
            name)
        .toString();
  }

  /** The standard output of a command that must succeed. */
  @CanIgnoreReturnValue
  static byte[] output(String... command) {
    try {
      Process process =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
      byte[] output = process.getInputStream().readAllBytes();
      if (process.onExit().join().exitValue() != 0) {
        throw new IOException(command[0] + " failed");
      }
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  JsonNode services() {
    return services;
  }

  /** The port that stands for an address such as {@code s3:8333}. */
  int port(String address) {
    return ports.computeIfAbsent(address, _ -> Ports.free());
  }

  void route(String address, int port) {
    ports.put(address, port);
  }

  List<String> command(String service) {
    return services.path(service).path("command").valueStream().map(JsonNode::asText).toList();
  }

  Map<String, String> environment(String service) {
    return services
        .path(service)
        .path("environment")
        .propertyStream()
        .filter(setting -> !setting.getValue().isNull())
        .collect(
            Collectors.toMap(Map.Entry::getKey, setting -> local(setting.getValue().asText())));
  }

  /** What the entry points read from the volume of secrets. */
  Map<String, String> secrets() throws IOException {
    return Files.readAllLines(secrets.resolve("scenelog.env")).stream()
        .map(line -> line.split("=", 2))
        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
  }

  private String local(String setting) {
    return ADDRESS
        .matcher(setting)
        .replaceAll(address -> "127.0.0.1:" + port(address.group()))
        .replace("0.0.0.0", "127.0.0.1")
        .replace("/secrets", secrets.toString());
  }
}
